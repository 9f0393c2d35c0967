/**
 * The three correlators, by node, by job and by cluster. The live pipeline, {@code analyze} and
 * {@code backfill} run the same ones.
 */
package io.fabwatch.core.correlation;
