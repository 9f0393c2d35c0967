/** Host names and hostlists. */
package io.fabwatch.core.node;
