/** Simulated job output whose right answer is known, for {@code simulate} and the benchmarks. */
package io.fabwatch.local.simulate;
