package io.fabwatch.alerts.hooks;

import io.fabwatch.core.hook.HookRun;
import java.util.List;

/**
 * A command to run.
 *
 * @param input the text for its standard input
 */
public record Invocation(HookRun run, List<String> arguments, String input) {}
