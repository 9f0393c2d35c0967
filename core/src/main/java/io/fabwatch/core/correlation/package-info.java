/**
 * The three correlators, by node, by job and by cluster. The live pipeline and {@code analyze} run
 * the same ones.
 */
package io.fabwatch.core.correlation;
