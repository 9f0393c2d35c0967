package io.fabwatch.ingest.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.PrefixStripper;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.text.TextFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties, over the examples of the whole catalogue. */
class ParserPropertiesTest {
  private static final ParseSettings SETTINGS = ParseSettings.defaults(Catalogue.builtIn());
  private static final Instant WRITTEN = Instant.parse("2026-12-31T00:00:00Z");

  private static final List<List<String>> EXAMPLES =
      SETTINGS.catalogue().rules().stream()
          .flatMap(rule -> rule.matches().stream())
          .map(example -> example.text().lines().toList())
          .toList();

  /** Those that carry no label of their own, and so can be given one. */
  private static final List<List<String>> OF_RANKS =
      EXAMPLES.stream()
          .filter(
              lines ->
                  lines.stream()
                      .flatMap(
                          line ->
                              new PrefixStripper(SETTINGS.catalogue().ruleFilter().candidates(line))
                                  .pieces(line).stream())
                      .allMatch(piece -> piece.prefix().isEmpty()))
          .toList();

  private static final List<String> LOGGERS =
      List.of(
          "2025-03-04T05:06:07.1234567Z ",
          "[2025-03-04 05:06:07] ",
          "Tue Mar  4 05:06:07 2025",
          "> ",
          ">> > ",
          "    ",
          "\t",
          "| ",
          "[default3]:",
          "\033[31m");
  private static final List<String> LABELS =
      List.of(
          "%d: ", "%6d: ", "[1,%d]<stderr>:", "[%d] ", "[rank%d]: ", "[app-n1-77@1,%d]<stdout>: ");

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void prefixesChangeNoEvent(long seed) {
    var random = new Random(seed);
    for (var lines : EXAMPLES) {
      var prefix =
          Stream.generate(() -> pick(LOGGERS, random))
              .limit(1 + random.nextInt(3))
              .collect(joining(" "));
      var prefixed = lines.stream().map(line -> prefix + " " + line).toList();

      assertThat(facts(prefixed)).as(prefixed.toString()).isEqualTo(facts(lines));
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aLabelAddsAtMostARank(long seed) {
    var random = new Random(seed);
    for (var lines : OF_RANKS) {
      var labelled = labelled(lines, pick(LABELS, random), 424_242);

      assertThat(facts(labelled).stream().map(fact -> fact.replace("424242", "null")))
          .as(labelled.toString())
          .containsExactlyElementsOf(facts(lines));
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void interleavingRanksChangesNoEvent(long seed) {
    var random = new Random(seed);
    var label = pick(LABELS, random);
    // One time for all, as a shipper gives it: the examples' own times are years apart.
    var ranks = new ArrayList<Deque<String>>();
    for (var lines : OF_RANKS) {
      if (lines.size() > 1) {
        ranks.add(
            new ArrayDeque<>(
                labelled(lines, "2025-03-04T05:06:07Z " + label, 100_000 + ranks.size())));
      }
    }
    var inTurn = ranks.stream().flatMap(Deque::stream).toList();
    var interleaved = new ArrayList<String>();
    while (!ranks.isEmpty()) {
      interleaved.add(pick(ranks, random).remove());
      ranks.removeIf(Deque::isEmpty);
    }

    assertThat(facts(interleaved))
        .hasSizeGreaterThan(40)
        .containsExactlyInAnyOrderElementsOf(facts(inTurn));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  @Timeout(120)
  void noBytesCrashOrStallTheParserAndEveryLineIsCounted(long seed, @TempDir Path folder)
      throws IOException {
    var random = new Random(seed);
    var bytes = new ByteArrayOutputStream();
    bytes.writeBytes("text\n".repeat(100).getBytes(UTF_8));
    for (int i = 0; i < 3000; i++) {
      bytes.writeBytes(mangled(String.join("\n", pick(EXAMPLES, random)), random));
      bytes.write('\n');
    }
    bytes.writeBytes("\nsrun: error: sentinel: task 1: Out Of Memory\n".getBytes(UTF_8));
    var log = Files.write(folder.resolve("log"), bytes.toByteArray()).toString();
    var hosts = new HashSet<String>();
    var counted = new AtomicLong();

    new FileParser(
            SETTINGS,
            new ParseOutput() {
              @Override
              public void event(Event event) {
                hosts.add(event.host());
              }

              @Override
              public void lines(LineOutcome outcome, long count) {
                counted.addAndGet(count);
              }
            },
            complaint -> {})
        .parse(log, WRITTEN);

    try (var file = TextFile.open(log)) {
      file.forEachLine(line -> counted.decrementAndGet());
    }
    assertThat(counted).hasValue(0);
    assertThat(hosts).contains("sentinel");
  }

  private static byte[] mangled(String text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + 1 + random.nextInt(40));
    byte[] bytes =
        (switch (random.nextInt(100) / 24) {
              case 0 -> text.substring(at);
              case 1 -> text.replaceAll("\\d+", "9".repeat(1 + random.nextInt(30)));
              case 2 -> text.substring(0, at) + String.join("", pick(EXAMPLES, random));
              case 3 -> text;
              default ->
                  text.substring(0, at)
                      + text.substring(at, end).replace('\n', ' ').repeat(2000)
                      + text.substring(end);
            })
            .getBytes(UTF_8);
    for (int flips = random.nextInt(3); flips > 0; flips--) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
    }
    return bytes;
  }

  private static List<String> labelled(List<String> lines, String label, int rank) {
    return lines.stream().map(line -> String.format(label, rank) + line).toList();
  }

  private static List<String> facts(List<String> lines) {
    return LocalParser.eventsOf(SETTINGS, "log", String.join("\n", lines), WRITTEN).stream()
        .map(
            e ->
                Arrays.asList(
                        e.signature(),
                        e.eventClass(),
                        e.code(),
                        e.host(),
                        e.rank(),
                        e.job(),
                        e.device(),
                        e.peer(),
                        e.count(),
                        e.message())
                    .toString())
        .toList();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
