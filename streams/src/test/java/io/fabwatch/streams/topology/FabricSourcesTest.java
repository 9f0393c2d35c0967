package io.fabwatch.streams.topology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated counter snapshots, and a site's own topics, in the live pipeline. */
class FabricSourcesTest {
  private static final String SITES_TOPIC = "cray-fabric-health";

  @TempDir Path state;

  @Test
  void aPortThatDoesNotChangeIsNotStoredAgain() {
    try (var live = new DrivenTopology(state)) {
      live.lines(snapshot(0, 9000));
      live.settle();
      assertThat(portsWritten(live)).isPositive();

      for (int minute = 1; minute < 15; minute++) {
        live.lines(snapshot(minute, 9000));
      }
      live.settle();
      assertThat(portsWritten(live)).isZero();

      live.lines(snapshot(15, 9500));
      live.lines(snapshot(15, 9500));
      live.settle();
      assertThat(live.read(Topic.EVENTS, Event.class))
          .extracting(record -> record.value.signature())
          .containsExactly("counters.erring");
    }
  }

  @Test
  void aSitesOwnTopicIsReadAsItIs() {
    try (var live = new DrivenTopology(state)) {
      send(
          live,
          """
          {"Context": "fm1", "Events": [{"MessageId": "Example.HsnLinkFlapDetected",
            "OriginOfCondition": "/redfish/v1/x1000c0r3j12p1"}]}""");
      send(
          live,
          """
          {"host": "leaf2.example.org", "message":
            "%LINEPROTO-5-UPDOWN: Line protocol on Interface Ethernet7, changed state to down"}""");
      send(live, "{\"Events\": ");
      live.settle();

      assertThat(live.read(Topic.EVENTS, Event.class))
          .extracting(record -> PortEvent.of(record.value).orElseThrow())
          .extracting(port -> port.near().switchName(), port -> port.near().port(), PortEvent::time)
          .containsExactlyInAnyOrder(
              tuple("x1000c0r3", "j12p1", Engine.ARRIVAL),
              tuple("leaf2", "Ethernet7", Engine.ARRIVAL));
      assertThat(live.read(Topic.DEAD_LETTERS, DeadLetter.class))
          .extracting(record -> record.value.topic())
          .containsExactly(SITES_TOPIC);
    }
  }

  private static void send(DrivenTopology live, String record) {
    live.send(SITES_TOPIC, null, record.getBytes(UTF_8));
  }

  /** Only a port's row holds a counter's name in sysfs. */
  private static long portsWritten(DrivenTopology live) {
    return live.written().stream().filter(bytes -> bytes.contains("symbol_error")).count();
  }

  private static List<LogLine> snapshot(int minute, int errors) {
    Instant time = Engine.ARRIVAL.minus(Duration.ofMinutes(30 - minute));
    String file = "/var/lib/ib/errors-" + time.toString().replaceAll("[-:]", "") + ".txt";
    return """
        Errors for 0xa1 "MF0;leaf2:MQM8700/U1"
           GUID 0xa1 port 7: [SymbolErrorCounter == %d] [PortXmitWait == %d]
               Link info:      6   7[  ] ==( 4X 53.125 Gbps Active/  LinkUp)==>  0x00000000000000b1      2    3[  ] "MF0;spine1:MQM8700/U1" ( )
        ##          80 ports checked, 1 ports have errors beyond threshold
        ## Suppressed:
        """
        .formatted(errors, 1000 * (minute + 1))
        .lines()
        .map(text -> new LogLine(null, null, null, file, null, null, null, text))
        .toList();
  }
}
