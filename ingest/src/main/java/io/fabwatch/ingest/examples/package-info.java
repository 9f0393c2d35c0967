/**
 * Simulated messages in a real MPI library's format, which the simulator and several modules' tests
 * share.
 */
package io.fabwatch.ingest.examples;
