/** This machine's name and default folders. */
package io.fabwatch.local.host;
