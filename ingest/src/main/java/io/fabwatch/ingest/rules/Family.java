package io.fabwatch.ingest.rules;

import java.util.List;

/** The rules of one emitter, which share a file. */
public record Family(String name, String title, List<Rule> rules) {}
