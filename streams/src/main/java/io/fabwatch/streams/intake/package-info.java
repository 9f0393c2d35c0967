/**
 * The processors that read the input topics, and turn what they cannot decode into dead letters.
 */
package io.fabwatch.streams.intake;
