package io.fabwatch.ingest.rules;

import org.jspecify.annotations.Nullable;

/**
 * The part that a line plays in a message of several lines.
 *
 * @param kind the name that the lines of one grammar share, such as {@code mpich-stack}
 * @param opens whether the line starts a message; otherwise it joins one
 * @param ends whether the message is complete with it
 * @param repeats the rule whose message this one only repeats, where a source has printed one
 */
public record MessagePart(String kind, boolean opens, boolean ends, @Nullable String repeats) {}
