/**
 * Faults of cables and switches, as the fabric's own records show them, and the jobs that they
 * hurt. {@link io.fabwatch.core.link.FaultFinder} and {@link io.fabwatch.core.link.FaultIncidents}
 * are the two steps, and both are pure functions.
 */
package io.fabwatch.core.link;
