package io.fabwatch.ingest.rules;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Effect;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.ingest.text.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and checks one file of the catalogue. docs/rules.md describes the format. */
final class RuleFile {
  private static final Map<String, Frame.Kind> FRAME_SECTIONS =
      new TreeMap<>(
          Map.of(
              "prefixes",
              Frame.Kind.PREFIX,
              "headers",
              Frame.Kind.HEADER,
              "boundaries",
              Frame.Kind.BOUNDARY));

  private final String path;
  private final YamlNode root;

  RuleFile(String path, String text) {
    this.path = path;
    root =
        YamlNode.parse(path, text)
            .orElseThrow(() -> new BadInput(path + ": the file is empty"))
            .allowing(
                "title",
                "source",
                "system",
                "terms",
                "codes",
                "prefixes",
                "headers",
                "boundaries",
                "rules",
                "bursts");
  }

  String name() {
    return Path.of(path).getFileName().toString().replaceFirst("\\.ya?ml$", "");
  }

  String title() {
    return requireNonNullElse(root.optionalText("title"), name());
  }

  void define(Vocabulary vocabulary) {
    root.find("codes")
        .ifPresent(
            tables ->
                tables
                    .entries()
                    .forEach(
                        (name, codes) ->
                            vocabulary.define(
                                new CodeTable(
                                    name, codes.items().stream().map(RuleFile::code).toList()))));
    root.find("terms").ifPresent(terms -> terms.entries().forEach(vocabulary::define));
  }

  /** Adds this file's ids to {@code defined}, which maps each id to its place. */
  void claimIds(Map<String, String> defined) {
    Stream.concat(FRAME_SECTIONS.keySet().stream(), Stream.of("rules", "bursts"))
        .flatMap(section -> root.list(section).stream())
        .map(entry -> entry.get("id"))
        .forEach(
            id -> {
              if (!id.text().matches("\\w[\\w.-]{0,99}")) {
                throw id.error(
                    "an id is up to 100 letters, digits, dots and dashes, not '" + id.text() + "'");
              }
              String earlier = defined.putIfAbsent(id.text(), id.where());
              if (earlier != null) {
                throw id.error("the id '" + id.text() + "' is taken at " + earlier);
              }
            });
  }

  List<Frame> frames(Vocabulary vocabulary) {
    List<Frame> frames = new ArrayList<>();
    FRAME_SECTIONS.forEach(
        (section, kind) -> {
          for (YamlNode frame : root.list(section)) {
            frame.allowing("id", "pattern", "matches");
            frames.add(
                new Frame(
                    frame.get("id").text(),
                    kind,
                    vocabulary.compile(frame.get("pattern")),
                    examples(frame, "matches")));
          }
        });
    return frames;
  }

  List<Rule> rules(Vocabulary vocabulary) {
    return root.list("rules").stream().map(rule -> rule(rule, vocabulary)).toList();
  }

  /**
   * A name with a dot must be a rule's id, so that a typo cannot silence an alarm; others are
   * codes.
   */
  List<BurstRule> burstRules(Set<String> ruleIds) {
    return root.list("bursts").stream()
        .map(
            burst -> {
              burst.allowing("id", "signatures", "nodes", "window", "page");
              Set<String> signatures = new HashSet<>();
              for (YamlNode name : burst.get("signatures").items()) {
                if (name.text().contains(".") && !ruleIds.contains(name.text())) {
                  throw name.error("no rule has the id '" + name.text() + "'");
                }
                signatures.add(name.text());
              }
              YamlNode nodes = burst.get("nodes");
              if (!nodes.text().matches("[1-9]\\d{0,6}")) {
                throw nodes.error(
                    "'nodes' must be a whole number from 1, not '" + nodes.text() + "'");
              }
              YamlNode window = burst.get("window");
              return new BurstRule(
                  burst.get("id").text(),
                  signatures,
                  Integer.parseInt(nodes.text()),
                  Times.duration(window.text())
                      .orElseThrow(() -> window.error("'window' must be " + Times.DURATION_FORM)),
                  burst.flag("page"));
            })
        .toList();
  }

  private Rule rule(YamlNode rule, Vocabulary vocabulary) {
    rule.allowing(
        "id", "class", "pattern", "generic", "system", "opens", "joins", "ends", "repeats", "set",
        "effect", "ignore", "codes", "meaning", "advice", "source", "matches", "misses");
    EventClass eventClass = eventClass(rule.get("class"));
    return new Rule(
        rule.get("id").text(),
        rule.where(),
        eventClass,
        vocabulary.compile(rule.get("pattern")),
        rule.flag("generic"),
        rule.find("system").isPresent() ? rule.flag("system") : root.flag("system"),
        part(rule),
        constants(rule),
        rule.list("ignore").stream().map(YamlNode::text).collect(Collectors.toUnmodifiableSet()),
        rule.find("codes").map(vocabulary::table).orElse(null),
        rule.get("meaning").text(),
        eventClass == null ? rule.optionalText("advice") : rule.get("advice").text(),
        rule.find("source")
            .or(() -> root.find("source"))
            .orElseThrow(() -> rule.error("'source' is missing"))
            .text(),
        examples(rule, "matches"),
        examples(rule, "misses"));
  }

  private static Map<String, String> constants(YamlNode rule) {
    Map<String, String> constants =
        new HashMap<>(rule.find("set").map(RuleFile::texts).orElse(Map.of()));
    rule.find("effect")
        .filter(word -> choice(Effect.class, word) != Effect.FAILURE)
        .ifPresent(word -> constants.put(Effect.DETAIL, word.text()));
    return Map.copyOf(constants);
  }

  private static <T extends Enum<T>> T choice(Class<T> type, YamlNode word) {
    return Words.parse(type, word.text())
        .orElseThrow(
            () -> word.error("'" + word.text() + "' is not one of " + Words.choices(type)));
  }

  private static @Nullable MessagePart part(YamlNode rule) {
    String opens = rule.optionalText("opens");
    String joins = rule.optionalText("joins");
    if (opens != null && joins != null) {
      throw rule.error("a rule opens a message or joins one, not both");
    }
    if (joins == null && rule.flag("ends")) {
      throw rule.error("'ends' needs 'joins'");
    }
    if (opens == null && rule.find("repeats").isPresent()) {
      throw rule.error("'repeats' needs 'opens'");
    }
    String kind = opens != null ? opens : joins;
    return kind == null
        ? null
        : new MessagePart(kind, opens != null, rule.flag("ends"), rule.optionalText("repeats"));
  }

  private static @Nullable EventClass eventClass(YamlNode name) {
    return name.text().equals("none")
        ? null
        : Words.parse(EventClass.class, name.text())
            .orElseThrow(
                () ->
                    name.error(
                        "'"
                            + name.text()
                            + "' is no class; choose from "
                            + Words.choices(EventClass.class)
                            + " and none"));
  }

  private static CodeTable.Code code(YamlNode code) {
    code.allowing("name", "number", "aliases", "class", "meaning", "advice");
    return new CodeTable.Code(
        code.get("name").text(),
        code.optionalText("number"),
        code.list("aliases").stream().map(YamlNode::text).toList(),
        code.find("class").map(RuleFile::eventClass).orElse(null),
        code.optionalText("meaning"),
        code.optionalText("advice"));
  }

  private static List<Example> examples(YamlNode owner, String key) {
    if (owner.list(key).isEmpty()) {
      throw owner.error(
          "'" + owner.get("id").text() + "' needs at least one example under '" + key + "'");
    }
    return owner.list(key).stream().map(RuleFile::example).toList();
  }

  private static Example example(YamlNode example) {
    if (!example.isMap()) {
      return new Example(example.where(), example.text(), Map.of());
    }
    Map<String, String> expected = new TreeMap<>(texts(example));
    expected.remove("text");
    return new Example(example.where(), example.get("text").text(), expected);
  }

  private static Map<String, String> texts(YamlNode map) {
    Map<String, String> texts = new HashMap<>();
    map.entries().forEach((key, value) -> texts.put(key, value.isNull() ? "" : value.text()));
    return Map.copyOf(texts);
  }
}
