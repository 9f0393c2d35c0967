package io.fabwatch.ingest.rules;

import java.util.Map;

/** Log text, and the fields that its event must have; an empty value means "none". */
public record Example(String where, String text, Map<String, String> expected) {}
