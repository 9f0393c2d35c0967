/** A log line, and the event that one recognised message becomes. */
package io.fabwatch.core.event;
