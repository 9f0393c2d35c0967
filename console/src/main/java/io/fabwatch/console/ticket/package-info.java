/** The answer to a ticket about a job, from the store. */
package io.fabwatch.console.ticket;
