package io.fabwatch.ingest.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.ingest.files.ExampleCheck;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogueTest {
  private static final String RULE =
      """
      source: https://example.org/nhc
      rules:
        - id: site.nic-missing
          class: link
          pattern: 'nhc: (?<host>%{host}) has no (?<device>cxi\\d+)'
          meaning: A NIC is missing.
          advice: Reseat it.
          matches:
            - {text: 'nhc: n12 has no cxi2', host: n12, device: cxi2}
          misses: 'nhc: n12 has 4 NICs'
      """;

  @TempDir Path folder;

  @Test
  void everyBuiltInExampleHolds() {
    assertThat(new ExampleCheck(Catalogue.builtIn()).failures()).isEmpty();
  }

  @Test
  void everyBuiltInRuleCitesASourceAndHasKeywordsForThePrefilter() {
    assertThat(Catalogue.builtIn().rules())
        .allSatisfy(
            rule -> {
              assertThat(rule.source())
                  .as(rule.id())
                  .startsWith(rule.id().startsWith("fabwatch.") ? "fabric.md" : "https://");
              assertThat(rule.pattern().triggers()).as(rule.id()).isNotEmpty();
            });
  }

  @Test
  void theBuildsSnapshotSaysWhatTheYamlSays() {
    var snapshot = CatalogueSnapshot.read().orElseThrow();
    var yaml = CatalogueLoader.compile(List.of(), Map.of());

    assertThat(List.of(snapshot.families(), snapshot.frames()))
        .usingRecursiveComparison()
        .withEqualsForType(
            (a, b) -> a.source().equals(b.source()) && a.triggers().equals(b.triggers()),
            Regex.class)
        .withEqualsForType((a, b) -> a.codes().equals(b.codes()), CodeTable.class)
        .withEqualsForType(Example::equals, Example.class)
        .isEqualTo(List.of(yaml.families(), yaml.frames()));
  }

  @Test
  void thePrefilterHidesNoRuleFromAnyExample() {
    var ruleFilter = Catalogue.builtIn().ruleFilter();
    for (var rule : Catalogue.builtIn().rules()) {
      for (var example : rule.matches()) {
        example
            .text()
            .lines()
            .filter(line -> rule.pattern().find(line, 0) != null)
            .forEach(
                line ->
                    assertThat(
                            ruleFilter.candidates(line).rules().contains(rule)
                                && (rule.silent() || ruleFilter.mayMatch(line)))
                        .as(example.where())
                        .isTrue());
      }
    }
  }

  @Test
  void textThatOnlyLooksLikeAGroupIsNone() {
    assertThat(new Regex("[(?<a>](?<b>x)", "test").find("ax", 0).groups()).containsOnlyKeys("b");
  }

  @Test
  void termsThatDoubleAreRefused() {
    var terms = new StringBuilder("terms:\n  t0: x\n");
    for (int i = 1; i < 32; i++) {
      terms.append("  t" + i + ": '%{t" + (i - 1) + "}%{t" + (i - 1) + "}'\n");
    }

    assertThatThrownBy(() -> load(RULE + terms))
        .hasMessageContaining("longer than 100,000 characters");
  }

  @Test
  void aSiteAddsARule() throws IOException {
    assertThat(events(RULE, "nhc: n7 has no cxi0"))
        .extracting(Event::signature, Event::host)
        .containsExactly(tuple("site.nic-missing", "n7"));
  }

  @Test
  void aSiteReplacesARuleByItsId() throws IOException {
    var catalogue = load(RULE.replace("site.nic-missing", "mpich.ofi-poll"));

    assertThat(catalogue.rules())
        .filteredOn(rule -> rule.id().equals("mpich.ofi-poll"))
        .extracting(Rule::advice)
        .containsExactly("Reseat it.");
  }

  @Test
  void aSiteAddsABurstRuleOnSignaturesThatExist() throws IOException {
    var yaml =
        "bursts:\n  - {id: site.poll, signatures: [mpich.ofi-poll, CANCELED], nodes: 8, window: 30s, page: true}\n";

    assertThat(load(yaml).burstRules())
        .containsExactly(
            new BurstRule(
                "site.poll",
                Set.of("mpich.ofi-poll", "CANCELED"),
                8,
                Duration.ofSeconds(30),
                true));
    assertThatThrownBy(() -> load(yaml.replace("ofi-poll", "ofi-pol")))
        .hasMessageEndingWith("site.yaml:2: no rule has the id 'mpich.ofi-pol'");
  }

  @Test
  void aFailingExampleIsReportedWithItsLine() throws IOException {
    assertThat(
            new ExampleCheck(
                    load(
                        RULE.replace("device: cxi2", "device: cxi3")
                            .replace("has 4 NICs", "has no cxi1")))
                .failures())
        .satisfiesExactly(
            failure ->
                assertThat(failure)
                    .endsWith(
                        "site.yaml:9: site.nic-missing gives device 'cxi2' instead of 'cxi3'"),
            failure ->
                assertThat(failure)
                    .endsWith("site.yaml:10: site.nic-missing matches its near miss"));
  }

  @Test
  void aClassThatJavaCompilesButCannotTryMatchesNothing() {
    assertThat(new Regex("[A0&&&&&&&?x&\ufffd\u001e&&]ran", "test").find("A0?x& rank", 0)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "misses:     | # misses:   | site.yaml:3: 'site.nic-missing' needs at least one example under 'misses'",
        "advice:     | advise:     | site.yaml:7: unknown key 'advise'",
        "class: link | class: wire | site.yaml:4: 'wire' is no class",
        "has no (    | has no ((   | site.yaml:5: bad pattern: Unclosed group",
        "%{host}     | %{hots}     | site.yaml:5: the pattern uses %{hots}",
        "class: link | class: [a   | site.yaml:5: not YAML"
      })
  void aBadRuleDoesNotLoad(String good, String bad, String error) {
    assertThatThrownBy(() -> load(RULE.replace(good, bad)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(error);
  }

  @ParameterizedTest
  @ValueSource(strings = {"nhc: (.*a){3}b", "nhc: (a|aa)*(a|c)*b"})
  @Timeout(20)
  void aRunawayPatternGivesUpAndTheNextLineIsRead(String pattern) throws IOException {
    var rule = RULE.replaceFirst("pattern: .*", "pattern: '" + pattern + "'");

    assertThat(events(rule, "nhc: " + "a".repeat(60_000) + "\nnhc: " + "a".repeat(25) + "b"))
        .extracting(Event::line)
        .containsExactly(2L);
  }

  private Catalogue load(String yaml) throws IOException {
    Files.writeString(folder.resolve("site.yaml"), yaml);
    return CatalogueLoader.load(folder);
  }

  private List<Event> events(String yaml, String log) throws IOException {
    return LocalParser.eventsOf(
        ParseSettings.defaults(load(yaml)), "log", log, Instant.parse("2025-03-04T00:00:00Z"));
  }
}
