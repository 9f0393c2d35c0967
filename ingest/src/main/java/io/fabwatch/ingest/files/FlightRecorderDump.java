package io.fabwatch.ingest.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.JsonLimits;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one rank's dump of PyTorch's flight recorder as lines that the catalogue knows. */
final class FlightRecorderDump {
  private static final int SNIFFED = 2048;
  private static final Pattern PICKLE = Pattern.compile("\\x80[\\x02-\\x05]");
  private static final Pattern JSON =
      Pattern.compile(
          "\\s*\\{\\s*\"(?:entries|version|pg_config|pg_status|\\w*comm\\w*|nccl_version)\""
              + ".*?(?<![\\\\])\"(?:collective_seq_id|pg_config|pg_status|nccl_comm_state|frames)\"",
          Pattern.DOTALL);
  private static final Pattern RANK = Pattern.compile("(?<!\\d)(\\d{1,7})(?:\\.[a-z]+)*$");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,7}");
  private static final ObjectMapper MAPPER =
      new ObjectMapper(JsonFactory.builder().streamReadConstraints(JsonLimits.FILE).build());

  private final int rank;
  private final JsonNode dump;

  private FlightRecorderDump(int rank, JsonNode dump) {
    this.rank = rank;
    this.dump = dump;
  }

  /**
   * The lines of a regular file, if it is a dump. Refuses a pickle, since loading one runs code.
   */
  static Optional<List<String>> lines(String name) {
    try {
      String start = start(name);
      if (PICKLE.matcher(start).lookingAt()) {
        throw new BadInput(
            name
                + ": this is a Python pickle, which can run code when it is loaded. Give the flight"
                + " recorder's JSON instead: torch._C._distributed_c10d._dump_nccl_trace_json()"
                + " returns it");
      }
      if (!JSON.matcher(start).lookingAt()) {
        return Optional.empty();
      }
      Matcher rank = RANK.matcher(name);
      if (!rank.find()) {
        throw new BadInput(
            name
                + ": the name of a flight recorder's dump must end in its rank, as in rank_7.json");
      }
      JsonNode dump = MAPPER.readTree(TextFile.readWhole(name));
      return Optional.of(new FlightRecorderDump(Integer.parseInt(rank.group(1)), dump).lines());
    } catch (JsonProcessingException e) {
      throw new BadInput(
          name,
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "the flight recorder's JSON is broken: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw BadInput.of(name, e);
    }
  }

  private static String start(String name) throws IOException {
    try (InputStream raw = Files.newInputStream(Path.of(name));
        InputStream in = TextFile.unpacked(raw)) {
      return new String(in.readNBytes(SNIFFED), StandardCharsets.ISO_8859_1);
    }
  }

  /** The rank waits in its oldest unfinished collective, and has only queued the later ones. */
  private List<String> lines() {
    Map<String, JsonNode> unfinished = new LinkedHashMap<>();
    Map<String, Long> finished = new LinkedHashMap<>();
    JsonNode last = null;
    for (JsonNode entry : dump.path("entries")) {
      String group = entry.path("process_group").path(0).asText();
      if (entry.path("state").asText().equals("completed")) {
        // The parts of a coalesced call are never marked, but a group finishes its work in order.
        unfinished.remove(group);
        finished.put(group, entry.path("collective_seq_id").asLong());
      } else {
        unfinished.putIfAbsent(group, entry);
      }
      last = entry;
    }
    if (last == null) {
      return List.of();
    }
    Optional<Map.Entry<String, JsonNode>> oldest = unfinished.entrySet().stream().findFirst();
    String prefix =
        timedOut(oldest.map(Map.Entry::getValue).orElse(last)) + " [rank" + rank + "]: ";
    List<String> lines = new ArrayList<>();
    oldest.ifPresent(
        wait ->
            lines.add(
                prefix + member(wait.getKey()) + " has not finished " + work(wait.getValue())));
    finished.keySet().removeAll(unfinished.keySet());
    finished.forEach(
        (group, seq) ->
            lines.add(prefix + member(group) + " has finished all its collectives, up to " + seq));
    return lines;
  }

  private static Instant timedOut(JsonNode entry) {
    return Instant.ofEpochMilli(entry.path("time_created_ns").asLong() / 1_000_000)
        .plusMillis(entry.path("timeout_ms").asInt());
  }

  /** Some versions list no members for the default group, in which each rank has its own number. */
  private String member(String group) {
    List<Integer> members =
        NUMBER
            .matcher(dump.path("pg_config").path(group).path("ranks").toString())
            .results()
            .map(MatchResult::group)
            .map(Integer::valueOf)
            .toList();
    int place = members.contains(rank) ? members.indexOf(rank) : rank;
    return "Flight recorder: [PG " + group + " Rank " + place + "] of " + members.size();
  }

  private static String work(JsonNode entry) {
    String call = entry.path("profiling_name").asText().replaceAll("^\\w+:|\\W.*", "");
    long elements = 0;
    for (JsonNode shape : entry.path("input_sizes")) {
      elements += shape.valueStream().mapToLong(JsonNode::asLong).reduce(1, (a, b) -> a * b);
    }
    return "WorkNCCL(SeqNum="
        + entry.path(entry.path("is_p2p").asBoolean() ? "p2p_seq_id" : "collective_seq_id").asLong()
        + ", OpType="
        + call.toUpperCase(Locale.ROOT).replace("ALL_", "ALL")
        + ", NumelIn="
        + elements
        + ", Timeout(ms)="
        + entry.path("timeout_ms").asInt()
        + ")";
  }
}
