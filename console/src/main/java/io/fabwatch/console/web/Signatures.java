package io.fabwatch.console.web;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Example;
import io.fabwatch.ingest.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the catalogue says of rules' ids and of codes, in whichever case they are typed. */
record Signatures(Catalogue catalogue) {
  private static final int EXAMPLES = 2;

  /** All but the name may be unknown. */
  record Entry(
      String name,
      @JsonProperty("class") @Nullable EventClass eventClass,
      @Nullable String meaning,
      @Nullable String advice,
      @Nullable String source,
      List<String> examples) {
    static Entry unknown(String name) {
      return new Entry(name, null, null, null, null, List.of());
    }
  }

  /** The rule with this id, or else the code with this name. */
  Optional<Entry> find(String name) {
    Stream<Entry> rules =
        catalogue.rules().stream()
            .filter(rule -> rule.id().equalsIgnoreCase(name))
            .map(Signatures::entry);
    Stream<Entry> listed =
        catalogue.tables().stream()
            .flatMap(table -> table.codes().stream())
            .filter(code -> code.name().equalsIgnoreCase(name))
            .map(
                code ->
                    new Entry(
                        code.name(),
                        code.eventClass(),
                        code.meaning(),
                        code.advice(),
                        null,
                        List.of()));
    Stream<Entry> captured =
        catalogue.rules().stream()
            .flatMap(Signatures::codes)
            .filter(name::equalsIgnoreCase)
            .map(Entry::unknown);
    return Stream.of(rules, listed, captured).flatMap(entries -> entries).findFirst();
  }

  /**
   * The rules that report a code: those that were {@code seen} to, and then those whose examples
   * do.
   */
  List<Entry> reporting(String code, List<String> seen) {
    return Stream.concat(
            seen.stream().flatMap(id -> catalogue.rule(id).stream()),
            catalogue.rules().stream().filter(rule -> codes(rule).anyMatch(code::equalsIgnoreCase)))
        .filter(rule -> !rule.id().equalsIgnoreCase(code))
        .map(Signatures::entry)
        .distinct()
        .toList();
  }

  private static Stream<String> codes(Rule rule) {
    return Stream.concat(
            Stream.of(rule.constants()), rule.matches().stream().map(Example::expected))
        .flatMap(fields -> Stream.ofNullable(fields.get("code")))
        .filter(code -> !code.isEmpty());
  }

  private static Entry entry(Rule rule) {
    return new Entry(
        rule.id(),
        rule.eventClass(),
        rule.meaning(),
        rule.advice(),
        rule.source(),
        rule.matches().stream().limit(EXAMPLES).map(Example::text).toList());
  }
}
