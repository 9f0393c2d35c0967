package io.fabwatch.ingest.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.FileParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulated snapshots, read as {@code analyze} reads them. */
class SnapshotFilesTest implements ParseOutput {
  private static final Instant START = Instant.parse("2025-03-04T05:00:00Z");

  @TempDir Path folder;

  private final List<Event> events = new ArrayList<>();
  private final List<String> complaints = new ArrayList<>();
  private final FileParser parser =
      new FileParser(
          ParseSettings.defaults(Catalogue.builtIn()),
          this,
          problem -> complaints.add(problem.getMessage()));

  @Test
  void aRisingCounterNamesBothEndsOfItsLink() throws IOException {
    read(0, symbols(40));
    read(10, symbols(2540));

    assertThat(events).hasSize(1);
    var port = PortEvent.of(events.get(0)).orElseThrow();
    assertThat(port.state()).isEqualTo(PortEvent.State.ERRING);
    assertThat(port.near())
        .isEqualTo(new PortEvent.End("MF0;leaf2:MQM8700/U1", null, null, "0xa1", null, "7"));
    assertThat(port.far())
        .isEqualTo(new PortEvent.End(null, "cn12 mlx5_0", null, "0x00000000000000c1", null, "1"));
    assertThat(List.of(port.since(), port.time())).containsExactly(at(0), at(10));
    assertThat(port.event().file()).endsWith("ib-20250304T051000Z.txt");
    assertThat(port.event().line()).isEqualTo(3);
  }

  /** Each snapshot is MINUTE=VALUE, in the order of arrival. Each report is MINUTE+RISE. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "an old total                     | 0=9000 10=9000 20=9000             | ''",
        "a trickle                        | 0=0 30=50 60=100 90=150 120=200    | ''",
        "the limit itself                 | 0=5 10=125                         | ''",
        "small rises add up               | 0=5 10=55 20=105 30=155 40=160     | 30+150 40+5",
        "it stops                         | 0=5 10=905 20=905 50=905           | 10+900",
        "a rise after the hour is over    | 0=5 10=905 40=905 80=910           | 10+900",
        "a reset                          | 0=9000 10=300 20=300               | ''",
        "a rise after a reset             | 0=9000 10=300 20=800               | 20+500",
        "one bad reading                  | 0=9000 10=1 20=9000                | ''",
        "an old snapshot with a new time  | 0=100 10=200 11=100 20=210         | ''",
        "a slow rise over a day's absence | 0=5 1440=1005                      | ''",
        "a fast rise over a day           | 0=5 1440=24005                     | 1440+24000",
        "a burst after quiet hours        | 0=5 30=5 60=5 90=5 120=5 121=155   | 121+150",
        "newest first                     | 20=2005 10=1005 0=5                | 20+1000 10+1000",
        "a late one between two           | 0=5 20=2005 10=1005                | 20+2000 10+1000",
        "delivered twice                  | 0=5 10=1005 0=5 10=1005            | 10+1000",
        "delivered again a day later      | 0=5 10=60005 1400=60005 1430=60005 1470=60005 0=5 10=60005 | 10+60000",
        "after a clock's wild guess       | 0=5 9999999=5 10=5 20=1005         | 20+1000"
      })
  void ratesAreJudged(String story, String snapshots, String expected) throws IOException {
    for (var snapshot : snapshots.split(" ", -1)) {
      var parts = snapshot.split("=", -1);
      read(Long.parseLong(parts[0]), symbols(Long.parseLong(parts[1])));
    }

    assertThat(reports()).as(story).isEqualTo(expected);
  }

  @Test
  void congestionIsNoFault() throws IOException {
    read(0, "[SymbolErrorCounter == 3] [PortXmitDiscards == 10] [PortXmitWait == 100]");
    read(10, "[SymbolErrorCounter == 3] [PortXmitDiscards == 60000] [PortXmitWait == 90000000]");

    assertThat(events).isEmpty();
  }

  @Test
  void theErrorsOfARebootAreNoFaultButThoseThatGoOnAre() throws IOException {
    read(0, "[SymbolErrorCounter == 1]");
    read(1, "[SymbolErrorCounter == 900] [LinkDownedCounter == 1]");
    read(4, "[SymbolErrorCounter == 2000] [LinkDownedCounter == 3]");
    read(6, "[SymbolErrorCounter == 4000] [LinkDownedCounter == 3]");
    read(20, "[SymbolErrorCounter == 4000] [LinkDownedCounter == 3]");
    assertThat(events).isEmpty();

    read(30, "[SymbolErrorCounter == 4500] [LinkDownedCounter == 3]");
    assertThat(reports()).isEqualTo("30+500");
  }

  @Test
  void eachDropOfAFlappingLinkIsCountedOnce() throws IOException {
    read(0, "[LinkDownedCounter == 12]");
    read(10, "[LinkDownedCounter == 15]");
    read(20, "[LinkDownedCounter == 18]");
    read(30, "[LinkDownedCounter == 20]");

    assertThat(events)
        .extracting(Event::signature, Event::count)
        .containsExactly(tuple("counters.flapping", 6), tuple("counters.flapping", 2));
  }

  @Test
  void aFullCounterIsPointedOutOnce() throws IOException {
    read(0, symbols(65_535));
    read(10, symbols(65_535));
    read(60, symbols(65_535));

    assertThat(events)
        .extracting(Event::signature, Event::warning)
        .containsExactly(tuple("counters.saturated", true));
  }

  @Test
  void anExtendedCounterIsNeverFull() throws IOException {
    read(0, "[SymbolErrorCounter == 65535 (63.999K)]");
    read(10, "[SymbolErrorCounter == 70535 (68.882K)]");

    assertThat(reports()).isEqualTo("10+5000");
  }

  @Test
  void aPortThatAWholeSnapshotLeftOutHadNoErrors() throws IOException {
    parse(name(0), summary(80));
    read(1, symbols(65_535));

    assertThat(events)
        .extracting(Event::signature, event -> event.details().get("far_node"))
        .containsExactly(
            tuple("counters.saturated", null), tuple("counters.erring", "cn12 mlx5_0"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ib-20250304T050000Z.txt    | 78 | ''",
        "ib-20250304T050000Z.txt    | 80 | '##          2 PMA query failures'",
        "rail2-20250304T050000Z.txt | 80 | ''"
      })
  void aPortThatMayNotHaveBeenReachedIsNotJudged(String file, int ports, String failures)
      throws IOException {
    parse(file, summary(ports).replace("## Thresholds: ", failures));
    read(1, symbols(9000));

    assertThat(events).isEmpty();
  }

  @Test
  void aPortThatOneSnapshotMissesKeepsItsOldTotal() throws IOException {
    read(0, symbols(9000));
    parse(name(10), summary(80));
    read(20, symbols(9000));

    assertThat(events).isEmpty();
  }

  @Test
  void aSnapshotsTimeIsItsRecordsOrElseItsNamesOrElseItsFiles() throws IOException {
    var dated = Files.writeString(folder.resolve("first.txt"), snapshot(symbols(1)));
    Files.setLastModifiedTime(dated, FileTime.from(at(0)));
    parser.parse(dated.toString(), Instant.EPOCH);
    parse("ib_2025-03-04_06:10:00+01:00", snapshot(symbols(1001)));
    parse(
        name(15) + ".jsonl",
        "{\"@timestamp\": \"%s\", \"message\": \"%s\"}"
            .formatted(at(20), snapshot(symbols(3001)).replace("\"", "\\\"").replace("\n", "\\n")));

    assertThat(reports()).isEqualTo("10+1000 20+2000");
  }

  @Test
  void aJobCannotSpeakForTheFabric() throws IOException {
    read(0, symbols(1));
    parse("slurm-7.out", snapshot(symbols(9001)) + node(0, "symbol_error=1"));
    parse("slurm-7.out", node(1, "symbol_error=9001"));

    assertThat(events).isEmpty();
  }

  @Test
  void aNodesLinesAreReadBehindAnyPrefixAndStartAnewAtEachBoot() throws IOException {
    parse(
        "messages",
        node(0, "boot=aa symbol_error=0")
            + node(5, "boot=bb symbol_error=700 a_later_key=x")
            + "Mar  4 05:10:00 relay fabwatch[7]: "
            + node(10, "boot=bb symbol_error=1000"));

    assertThat(reports()).isEqualTo("10+300");
    assertThat(events.get(0).details()).containsEntry("node", "cn12 cxi0");
    assertThat(events.get(0).host()).isNull();
  }

  @Test
  void cassinisRestartsAreJudgedByTheirOwnTimes() throws IOException {
    parse(
        "counters.log",
        node(70, restarts(1, 2, 30, 40, 50, 60))
            + node(75, restarts(1, 2, 30, 40, 50, 60, 72))
            + node(76, restarts(1, 2, 30, 40, 50, 60, 72) + " hni_pcs_uncorrected_cw=9")
            + node(80, restarts(1, 2, 30, 40, 50, 60, 72, 78)));

    assertThat(reports()).isEqualTo("72+5 78+1");
  }

  @Test
  void aDamagedLineIsRefusedWithItsPlace() throws IOException {
    parse("counters.log", node(0, "symbol_error=1") + node(5, "symbol_error=-4"));

    assertThat(complaints)
        .singleElement()
        .asString()
        .endsWith(
            "counters.log:2: in a line of port counters, symbol_error is '-4', which is not a whole number");
  }

  private String reports() {
    return events.stream()
        .map(
            event ->
                Duration.between(START, event.time()).toMinutes()
                    + "+"
                    + event.details().get("reason").split(" ", -1)[0].replace(",", ""))
        .collect(Collectors.joining(" "));
  }

  private void read(long minute, String counters) throws IOException {
    parse(name(minute), snapshot(counters));
  }

  private void parse(String name, String text) throws IOException {
    parser.parse(Files.writeString(folder.resolve(name), text).toString(), Instant.EPOCH);
  }

  private static String snapshot(String counters) {
    return """
        Errors for 0xa1 "MF0;leaf2:MQM8700/U1"
           GUID 0xa1 port ALL: %1$s
           GUID 0xa1 port 7: %1$s
               Link info:      6   7[  ] ==( 4X        53.125 Gbps Active/  LinkUp)==>  0x00000000000000c1     20    1[  ] "cn12 mlx5_0" ( )
           GUID 0xa1 port 8: [PortXmitWait == 77]
               Link info:      6   8[  ] ==( 4X        53.125 Gbps Active/  LinkUp)==>  0x00000000000000c2     21    1[  ] "cn13 mlx5_0" ( )
        """
            .formatted(counters)
        + summary(80);
  }

  private static String summary(int ports) {
    return "\n## Summary: 41 nodes checked, 1 bad nodes found\n##          "
        + ports
        + " ports checked, 2 ports have errors beyond threshold\n## Thresholds: \n## Suppressed:\n";
  }

  private static String symbols(long count) {
    return "[SymbolErrorCounter == " + count + "]";
  }

  private static String node(int minute, String counters) {
    return "port-counters: time=" + at(minute) + " node=cn12 device=cxi0 port=1 " + counters + "\n";
  }

  private static String restarts(long... minutes) {
    return LongStream.of(minutes)
        .mapToObj(minute -> Long.toString(at(minute).getEpochSecond()))
        .collect(Collectors.joining(",", "link_restarts=", ""));
  }

  private static String name(long minute) {
    return "ib-" + at(minute).toString().replaceAll("[-:]", "") + ".txt";
  }

  private static Instant at(long minute) {
    return START.plus(Duration.ofMinutes(minute));
  }

  @Override
  public void event(Event event) {
    events.add(event);
  }

  @Override
  public void lines(LineOutcome outcome, long count) {}
}
