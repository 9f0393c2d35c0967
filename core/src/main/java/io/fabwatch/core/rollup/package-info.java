/** Counts of each signature by minute, for dashboards. */
package io.fabwatch.core.rollup;
