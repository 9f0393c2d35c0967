package io.fabwatch.core.correlation;

/**
 * Late evidence moved an incident's start or merged it into another, so its id is no longer in use.
 */
public record SupersededIncident(String cluster, String id) {}
