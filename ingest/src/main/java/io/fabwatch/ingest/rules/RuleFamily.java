package io.fabwatch.ingest.rules;

import java.util.List;

/** The rules of one emitter, which share a file. */
public record RuleFamily(String name, String title, List<Rule> rules) {}
