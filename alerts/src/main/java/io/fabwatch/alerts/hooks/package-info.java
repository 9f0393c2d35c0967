/**
 * Decides when a site's own commands run: which nodes are drained, and which jobs' owners are told.
 * It starts no process itself.
 */
package io.fabwatch.alerts.hooks;
