package io.fabwatch.history;

import org.jspecify.annotations.Nullable;

/**
 * What failures cost in a period.
 *
 * @param previous the period of the same length before it; null if the period has no start
 */
public record LossReport(LossPeriod current, @Nullable LossPeriod previous) {}
