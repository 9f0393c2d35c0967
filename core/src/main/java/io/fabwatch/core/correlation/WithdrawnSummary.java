package io.fabwatch.core.correlation;

import io.fabwatch.core.event.Subject;

/** Takes a summary back from a subject, because a job record showed it to be another's. */
public record WithdrawnSummary(String cluster, Subject subject, String key) {}
