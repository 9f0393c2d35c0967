package io.fabwatch.console.ticket;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Trouble on a run's nodes or links. It may or may not have hurt the run.
 *
 * @param part a host, a NIC, a switch or a cable's ends
 * @param what a code, a signature or a verdict's kind
 * @param count how often it was logged
 * @param incident the id of the incident, unless the fault is a line of a node's system log
 */
public record RunFault(
    Instant time, String part, String what, long count, @Nullable String incident) {}
