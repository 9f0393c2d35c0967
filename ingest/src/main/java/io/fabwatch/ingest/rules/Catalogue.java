package io.fabwatch.ingest.rules;

import static java.util.Comparator.comparing;

import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.BurstRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that the parser knows about programs' messages. */
public final class Catalogue implements Advice {
  private final List<RuleFamily> families;
  private final List<CodeTable> tables;
  private final List<BurstRule> burstRules;
  private final Map<String, Rule> byId = new HashMap<>();
  private final List<Rule> rules;
  private final List<Frame> frames;
  private final RuleFilter ruleFilter;

  /** Among equals, what comes first in {@code families} and {@code allFrames} wins. */
  public Catalogue(
      List<RuleFamily> families,
      List<Frame> allFrames,
      List<CodeTable> tables,
      List<BurstRule> burstRules) {
    this.burstRules = List.copyOf(burstRules);
    this.families = List.copyOf(families);
    this.tables = List.copyOf(tables);
    List<Rule> all = families.stream().flatMap(family -> family.rules().stream()).toList();
    all.forEach(rule -> byId.put(rule.id(), rule));
    rules = all.stream().sorted(comparing(Rule::tier)).toList();
    frames = List.copyOf(allFrames);
    ruleFilter = new RuleFilter(rules, frames);
  }

  public static Catalogue builtIn() {
    return CatalogueLoader.load(null);
  }

  public List<RuleFamily> families() {
    return families;
  }

  public List<CodeTable> tables() {
    return tables;
  }

  /** In order of precedence. */
  public List<Rule> rules() {
    return rules;
  }

  public List<Frame> frames() {
    return frames;
  }

  public RuleFilter ruleFilter() {
    return ruleFilter;
  }

  public Optional<Rule> rule(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  @Override
  public Optional<String> on(String signature, @Nullable String code) {
    Optional<Rule> rule = rule(signature);
    return rule.map(Rule::codes)
        .map(table -> code == null ? null : table.find(code))
        .map(CodeTable.Code::advice)
        .or(() -> rule.map(Rule::advice));
  }

  @Override
  public Optional<String> meaning(String signature) {
    return rule(signature).map(Rule::meaning);
  }

  @Override
  public boolean isGeneric(String signature) {
    return rule(signature).map(Rule::generic).orElse(false);
  }

  @Override
  public List<BurstRule> burstRules() {
    return burstRules;
  }
}
