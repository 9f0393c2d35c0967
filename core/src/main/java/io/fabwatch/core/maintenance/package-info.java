/** Maintenance windows, and which incidents they explain. */
package io.fabwatch.core.maintenance;
