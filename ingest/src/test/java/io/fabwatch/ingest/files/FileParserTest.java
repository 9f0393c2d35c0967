package io.fabwatch.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Example;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading files undecoded and in parallel must give what reading each line in turn gives. */
class FileParserTest implements ParseOutput {
  private static final ParseSettings SETTINGS = ParseSettings.defaults(Catalogue.builtIn());
  private static final Instant NOW = Instant.parse("2026-12-31T00:00:00Z");
  private static final List<String> EXAMPLES =
      SETTINGS.catalogue().rules().stream()
          .flatMap(rule -> rule.matches().stream())
          .map(Example::text)
          .toList();

  /** Each can stand inside a word, and so hide it from a test of the bytes. */
  private static final List<String> NOISE =
      List.of(
          "\033[1m",
          "#033[0m",
          "^[[31m",
          "\\x1b[0m",
          "\\033(B",
          "\\u001B[m",
          "#015",
          "\0",
          "\u200B");

  private static final List<String> ENDS = List.of("\n", "\n", "\n", "\n", "\r\n", "\r", "\n\n");

  private final List<Event> events = new ArrayList<>();
  private final Map<LineOutcome, Long> lines = new EnumMap<>(LineOutcome.class);
  private final FileParser parser = new FileParser(SETTINGS, this, problem -> {});
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void skippingQuietLinesChangesNothing(long seed) throws IOException {
    var random = new Random(seed);
    var text = new StringBuilder();
    for (var example : EXAMPLES) {
      text.append("step 1 done\n".repeat(random.nextInt(60)))
          .append("x".repeat(random.nextInt(9)))
          .append('\n');
      var noise = random.nextBoolean() ? "" : NOISE.get(random.nextInt(NOISE.size()));
      text.append(
          example.strip().replaceAll("(?<=[a-z])(?=[g-z])", Matcher.quoteReplacement(noise)));
      text.append(ENDS.get(random.nextInt(ENDS.size())));
    }
    var log = write("log", text.toString());
    var plain = new LocalParser(SETTINGS, this);
    try (var file = TextFile.open(log)) {
      file.forEachLine(
          line -> {
            var read = new LogLine(null, null, null, log, null, null, null, line.text());
            plain.accept(new ReceivedLine(read, 0, line.offset(), NOW, log, line.number(), false));
          });
    }
    plain.flush();
    var expected = take();

    parser.parse(List.of(log), NOW, failure -> assertThat(failure).isEmpty());

    assertThat(events).hasSizeGreaterThan(500);
    assertThat(take()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1, log", "2, slurm-7.out", "3, log"})
  void countingCopiesChangesNoSummary(long seed, String name) throws IOException {
    var random = new Random(seed);
    // The third has too many lines before its first time to wait for it.
    var text =
        new StringBuilder("srun: error: n1: task 0: Killed\n".repeat(seed == 3 ? 12_000 : 9));
    for (int burst = 0; burst < 600; burst++) {
      var some = random.ints(3, 0, EXAMPLES.size()).mapToObj(EXAMPLES::get).toList();
      random
          .ints(random.nextInt(20), 0, 3)
          .forEach(i -> text.append(some.get(i).strip()).append('\n'));
    }
    var log = List.of(write(name, text.toString()));
    parser.parse(log, NOW, failure -> assertThat(failure).isEmpty());
    var summaries = summaries();
    var outcomes = Map.copyOf(lines);
    int separate = events.size();
    take();

    new FileParser(SETTINGS, FileParser.Copies.COUNTED, this, problem -> {})
        .parse(log, NOW, failure -> assertThat(failure).isEmpty());

    assertThat(events).hasSizeLessThan(separate - 200);
    assertThat(summaries()).hasSameSizeAs(summaries);
    summaries().forEach((key, summary) -> assertThat(summary).isEqualTo(summaries.get(key)));
    assertThat(lines).isEqualTo(outcomes);
  }

  private Map<String, EventSummary> summaries() {
    return events.stream()
        .map(event -> EventSummary.of(event, CorrelationPolicy.DEFAULT, NOW))
        .collect(Collectors.toMap(EventSummary::key, summary -> summary, EventSummary::plus));
  }

  @Test
  void noiseHidesNoRule() {
    var line = "srun: error: n1: task 0: Out Of Memory";
    for (var noise : NOISE.subList(0, 7)) {
      var noisy = line.replaceAll("(?=[g-z ])", Matcher.quoteReplacement(noise));
      assertThat(LocalParser.eventsOf(SETTINGS, "log", noisy, NOW))
          .as(noise)
          .extracting(Event::message)
          .containsExactly(line);
    }
  }

  @Test
  void aRecordsEscapesHideNoRule() throws IOException {
    var escaped =
        "srun: error: n1: task 0: Out Of Memory".replace("e", "\\u0065").replace("O", "\\u004f");

    parser.parse(
        write(
            "log",
            "plain\nplain\n{ \"@timestamp\":\"" + NOW + "\",\"message\":\"" + escaped + "\"}\n"),
        NOW);

    assertThat(events).extracting(Event::line, Event::host).containsExactly(tuple(3L, "n1"));
  }

  @Test
  void filesComeInTheirOrderAndOneThatFailsCostsNoOther() throws IOException {
    var files = new ArrayList<String>();
    for (int job = 0; job < 30; job++) {
      var burst = CrayMpichOutput.burst("" + job, job % 10 == 0 ? 1200 : 2, NOW);
      files.add(
          job == 7
              ? folder.resolve("missing").toString()
              : write(job + ".out", String.join("\n", burst)));
    }
    files.stream()
        .filter(file -> !file.endsWith("missing"))
        .forEach(file -> parser.parse(file, NOW));
    var expected = take();
    var failed = new ArrayList<Boolean>();

    parser.parse(files, NOW, failure -> failed.add(failure.isPresent()));

    assertThat(take()).isEqualTo(expected);
    assertThat(failed).hasSize(30).containsOnlyOnce(true).element(7).isEqualTo(true);
  }

  @Override
  public void event(Event event) {
    events.add(event);
  }

  @Override
  public void lines(LineOutcome outcome, long count) {
    lines.merge(outcome, count, Long::sum);
  }

  private List<Object> take() {
    var all = new ArrayList<Object>(events);
    all.add(Map.copyOf(lines));
    events.clear();
    lines.clear();
    return all;
  }

  private String write(String name, String text) throws IOException {
    var file = Files.writeString(folder.resolve(name), text);
    return Files.setLastModifiedTime(file, FileTime.from(NOW)).toString();
  }
}
