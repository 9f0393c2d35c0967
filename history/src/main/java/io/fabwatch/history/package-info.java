/**
 * Failure rates, comparisons across upgrades, and the ranking of lemons. Start reading at {@code
 * History}.
 */
package io.fabwatch.history;
