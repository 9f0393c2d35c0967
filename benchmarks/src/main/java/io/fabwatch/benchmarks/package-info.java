/**
 * Measures fabwatch beside its yardsticks. Only {@code fabwatch benchmark} has these classes on its
 * class path.
 */
package io.fabwatch.benchmarks;
