package io.fabwatch.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.DeadLetterTopic;
import io.fabwatch.schemas.topic.DeadLetters;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "dead-letters",
    description = "List or replay the records that could not be used.",
    subcommands = {DeadLettersCommand.Show.class, DeadLettersCommand.Replay.class})
final class DeadLettersCommand {
  private static final int EXCERPT = 160;

  /** What both commands choose and print. */
  abstract static class Letters implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;
    @Mixin KafkaOptions kafka;

    @Option(
        names = "--topic",
        paramLabel = "TOPIC",
        description = "Only letters from this topic, with or without the prefix; may be repeated.")
    List<String> topics = new ArrayList<>();

    @Option(
        names = "--id",
        paramLabel = "ID",
        description = "Only this letter, as TOPIC/PARTITION/OFFSET; may be repeated.")
    List<String> ids = new ArrayList<>();

    @Option(
        names = "--format",
        paramLabel = "FORMAT",
        description = "text (default), or json for one letter a line.")
    TextOrJson format = TextOrJson.TEXT;

    int printed;
    int passedOver;
    private final Set<String> found = new HashSet<>();
    private final Set<String> sources = new TreeSet<>();

    abstract void run(DeadLetterTopic box, Terminal terminal);

    @Override
    public Integer call() {
      Terminal terminal = Terminal.of(command);
      ServerConfig servers = kafka.servers(options.config());
      KafkaConnection connection = servers.connection();
      Stream.of(Topic.values()).map(connection::name).forEach(sources::add);
      sources.addAll(servers.jobcompTopics());
      sources.addAll(servers.extraLogTopics());
      topics.replaceAll(name -> Words.parse(Topic.class, name).map(connection::name).orElse(name));
      for (String name : topics) {
        if (!sources.contains(name)) {
          throw new BadInput(
              "'" + name + "' is no topic; choose from " + String.join(", ", sources));
        }
      }
      run(new DeadLetterTopic(connection, terminal::say), terminal);
      List<String> missing = ids.stream().filter(id -> !found.contains(id)).toList();
      if (!missing.isEmpty()) {
        throw new BadInput("there is no dead letter " + String.join(" or ", missing));
      }
      return Fabwatch.RAN;
    }

    boolean chooses(DeadLetterTopic.Item item, boolean evenIfReplayed) {
      DeadLetter letter = item.letter();
      if (!(topics.isEmpty() || topics.contains(letter.topic()))
          || !(ids.isEmpty() || ids.contains(letter.id()))) {
        return false;
      }
      found.add(letter.id());
      if (item.replayed() && !evenIfReplayed) {
        passedOver++;
        return false;
      }
      return true;
    }

    /** Whoever can write a letter must not gain the operator's right to write other topics. */
    boolean isOurs(DeadLetter letter, Terminal terminal) {
      if (!sources.contains(letter.topic())) {
        terminal.say("skipped " + letter.id() + ": this installation does not read that topic");
      }
      return sources.contains(letter.topic());
    }

    void print(DeadLetterTopic.Item item, boolean replayed) {
      printed++;
      DeadLetter letter = item.letter();
      if (format == TextOrJson.JSON) {
        Terminal.of(command).print(json(item).put("replayed", replayed), false);
        return;
      }
      byte[] value = DeadLetters.original(letter).value();
      Terminal.of(command)
          .print(
              letter.id()
                  + "  "
                  + item.setAside().truncatedTo(ChronoUnit.SECONDS)
                  + (replayed ? "  replayed" : "")
                  + "\n  "
                  + oneLine(letter.reason())
                  + "\n  "
                  + (value == null
                      ? "no value"
                      : Words.count(value.length, "byte")
                          + ": "
                          + oneLine(Texts.cut(new String(value, UTF_8), EXCERPT))));
    }
  }

  @Command(name = "list", description = "Print the letters that have not been replayed.")
  static final class Show extends Letters {
    @Option(names = "--all", description = "Also print those that have.")
    boolean all;

    @Override
    void run(DeadLetterTopic box, Terminal terminal) {
      box.forEach(
          item -> {
            if (chooses(item, all)) {
              print(item, item.replayed());
            }
          });
      terminal.say(
          Words.count(printed, "dead letter")
              + (passedOver == 0 ? "" : "; --all adds " + passedOver + " that were replayed"));
    }
  }

  @Command(
      name = "replay",
      description = "Send letters back to the topics they came from, each once.")
  static final class Replay extends Letters {
    @Option(names = "--again", description = "Also send those that were replayed before.")
    boolean again;

    @Override
    void run(DeadLetterTopic box, Terminal terminal) {
      box.replay(
          item -> chooses(item, again) && isOurs(item.letter(), terminal),
          item -> print(item, true));
      terminal.say(
          "replayed "
              + Words.count(printed, "dead letter")
              + (passedOver == 0
                  ? ""
                  : "; " + passedOver + " were replayed before, and need --again"));
    }
  }

  /** Bytes are in Base64. */
  private static ObjectNode json(DeadLetterTopic.Item item) {
    DeadLetter letter = item.letter();
    ProducerRecord<byte[], byte[]> record = DeadLetters.original(letter);
    ObjectNode json =
        PublicJson.object()
            .put("id", letter.id())
            .put("topic", letter.topic())
            .put("partition", letter.partition())
            .put("offset", letter.offset())
            .put("time", PublicJson.text(letter.time()))
            .put("set_aside", PublicJson.text(item.setAside()))
            .put("reason", letter.reason())
            .put("key", record.key())
            .put("value", record.value());
    ArrayNode headers = json.putArray("headers");
    record
        .headers()
        .forEach(
            header -> headers.addObject().put("name", header.key()).put("value", header.value()));
    return json;
  }

  private static String oneLine(String text) {
    return text.replace("\n", "\\n");
  }
}
