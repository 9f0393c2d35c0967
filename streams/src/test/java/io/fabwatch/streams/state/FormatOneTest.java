package io.fabwatch.streams.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.streams.topology.DrivenTopology;
import io.fabwatch.streams.topology.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.message.BinaryMessageEncoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the first release left in its stores and shuffles. */
class FormatOneTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");

  @Test
  void itsMarksAreRead() throws IOException {
    Schema released;
    try (var in = getClass().getResourceAsStream("/avro/fabwatch/state/released/1.avsc")) {
      released =
          new Schema.Parser()
              .parse(in).getTypes().stream()
                  .filter(type -> type.getName().equals("Mark"))
                  .findAny()
                  .orElseThrow();
    }
    var mark = new GenericData.Record(released);
    mark.put("at", TIME.toEpochMilli());
    byte[] stored = new BinaryMessageEncoder<>(GenericData.get(), released).encode(mark).array();

    assertThat(List.of(stored, stored))
        .map(bytes -> StateSchemas.CODEC.read(bytes, MessageAssembler.SeenMark.class))
        .containsOnly(new MessageAssembler.SeenMark(TIME, ""));
  }

  @Test
  void recordsThatItShuffledOneByOneAreTaken(@TempDir Path state) {
    try (var live = new DrivenTopology(state)) {
      var matcher = new LineMatcher(Engine.PARSING);
      long offset = 0;
      for (var text : CrayMpichOutput.burst("7", 1, TIME)) {
        var line = new LogLine(TIME, null, null, "slurm-7.out", offset, null, null, text);
        matcher
            .match(ReceivedLine.shipped(line, 0, offset++, 0, TIME))
            .forEach(each -> shuffle(live, "by-source", each));
      }
      shuffle(live, "by-node", event(2));
      shuffle(live, "by-node", new StoredEventLimit.UnstoredEvent(event(3)));
      shuffle(live, "by-job", EventSummary.of(event(4), CorrelationPolicy.DEFAULT, Engine.ARRIVAL));

      assertThat(live.incidents()).extracting(Incident::nodes).containsExactly("n[1-4]");
    }
  }

  private static Event event(int node) {
    var stack = CrayMpichOutput.stack("7", node, "n" + node, "PTLTE_NOT_FOUND", TIME);
    return LocalParser.eventsOf(Engine.PARSING, "slurm-7.out", String.join("\n", stack), TIME)
        .get(0);
  }

  private static void shuffle(DrivenTopology live, String name, Object record) {
    live.send(
        "fabwatch.streams-" + name + "-repartition", "key", StateSchemas.CODEC.write("", record));
  }
}
