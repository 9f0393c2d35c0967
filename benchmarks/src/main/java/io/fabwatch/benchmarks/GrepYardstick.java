package io.fabwatch.benchmarks;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Example;
import io.fabwatch.ingest.rules.Rule;
import io.fabwatch.ingest.text.FileWrites;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The yardstick for reading: grep, counting the lines that hold any rule's keyword. */
final class GrepYardstick {
  private final BenchmarkContext context;
  private final Set<String> keywords = new TreeSet<>();
  private final Path file;

  GrepYardstick(BenchmarkContext context, Catalogue catalogue) throws IOException {
    this.context = context;
    catalogue.rules().stream()
        .filter(rule -> !rule.silent())
        .forEach(
            rule ->
                rule.pattern().triggers().forEach(trigger -> keywords.add(literal(trigger, rule))));
    file = FileWrites.text(context.folder().resolve("keywords.txt"), String.join("\n", keywords));
  }

  int keywords() {
    return keywords.size();
  }

  double seconds(List<Path> logs) throws IOException, InterruptedException {
    ProcessBuilder command = new ProcessBuilder("grep", "-chE", "-f", file.toString());
    logs.forEach(log -> command.command().add(log.toString()));
    command.environment().put("LC_ALL", "C");
    BenchmarkContext.Finished run = context.finish(command);
    context.check(
        run.output().lines().allMatch(count -> Long.parseLong(count) > 0),
        "grep to find lines in every file");
    return run.seconds();
  }

  /**
   * A trigger's longest stretch without a number, in the case that the rule's examples have. grep
   * is fastest with plain words.
   */
  private static String literal(String trigger, Rule rule) {
    String word = Collections.max(List.of(trigger.split("0", -1)), comparing(String::length));
    Matcher spelt =
        Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
            .matcher(rule.matches().stream().map(Example::text).collect(joining("\n")));
    return (spelt.find() ? spelt.group() : word).replaceAll("[\\\\.\\[(){|^$?*+]", "\\\\$0");
  }
}
