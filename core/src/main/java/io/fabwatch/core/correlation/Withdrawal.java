package io.fabwatch.core.correlation;

import io.fabwatch.core.event.Subject;

/** Takes a sighting back from a subject, because a job record showed it to be another's. */
public record Withdrawal(String cluster, Subject subject, String key) {}
