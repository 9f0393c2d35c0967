/** Incidents and history reports as text, JSON and CSV. */
package io.fabwatch.console.report;
