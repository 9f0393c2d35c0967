package io.fabwatch.alerts.hooks;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program and its arguments, which may hold placeholders. Each stays exactly one argument,
 * whatever is put into it.
 */
public final class CommandTemplate {
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([a-z][a-z_-]*)}");
  private static final Pattern SHELL = Pattern.compile("(.*/)?((ba|da|k|z|t?c)?sh|su|runuser)");
  private static final Pattern SCRIPT_OPTION = Pattern.compile("-[a-z]*c|--command");

  private final List<String> arguments;

  /** Throws {@link IllegalArgumentException} with a reason that can follow the key's name. */
  public CommandTemplate(List<String> arguments, Set<Placeholder> known) {
    this.arguments = List.copyOf(arguments);
    require(
        program().matches("/[^{\\s]+"),
        "must be a list that starts with a program's absolute path, as in [/usr/bin/scontrol, update, ...]");
    boolean shell = false;
    boolean script = false;
    for (String argument : arguments) {
      for (MatchResult found : PLACEHOLDER.matcher(argument).results().toList()) {
        require(
            Words.parse(Placeholder.class, found.group(1)).filter(known::contains).isPresent(),
            "has no " + found.group() + "; it has " + new TreeSet<>(known));
        require(
            !script,
            "would let a shell read "
                + found.group()
                + "; pass it as an argument after the script");
      }
      script = shell && SCRIPT_OPTION.matcher(argument).matches();
      shell |= SHELL.matcher(argument).matches();
    }
  }

  public String program() {
    return arguments.get(0);
  }

  public boolean uses(Placeholder placeholder) {
    return arguments.stream()
        .flatMap(argument -> PLACEHOLDER.matcher(argument).results())
        .anyMatch(found -> found.group(1).equals(Words.of(placeholder)));
  }

  /** Why these values cannot be passed, if they cannot. A name is refused, and never altered. */
  Optional<String> objection(Map<Placeholder, String> values) {
    return values.entrySet().stream()
        .filter(each -> uses(each.getKey()) && !each.getKey().allows(each.getValue()))
        .findFirst()
        .map(each -> "'" + Texts.cut(each.getValue(), 80) + "' is not safe as " + each.getKey());
  }

  /** In one pass, so that braces within a value stay text. */
  List<String> fill(Map<Placeholder, String> values) {
    return arguments.stream()
        .map(argument -> PLACEHOLDER.matcher(argument).replaceAll(found -> value(found, values)))
        .toList();
  }

  private static String value(MatchResult found, Map<Placeholder, String> values) {
    Placeholder placeholder = Words.parse(Placeholder.class, found.group(1)).orElseThrow();
    return Matcher.quoteReplacement(requireNonNull(values.get(placeholder)));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
