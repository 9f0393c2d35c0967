/** The HTTP server, with health, metrics and authentication. */
package io.fabwatch.console.http;
