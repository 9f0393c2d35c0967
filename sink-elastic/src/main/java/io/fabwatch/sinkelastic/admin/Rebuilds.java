package io.fabwatch.sinkelastic.admin;

import static java.util.Comparator.comparing;

import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Rebuild;
import io.fabwatch.sinkelastic.client.Templates;
import java.io.IOException;
import java.time.YearMonth;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The rebuilds that wait to be switched to or discarded. */
public record Rebuilds(ElasticClient elastic, Indices indices) {
  /** How many documents of a rebuild's period readers see now, and would see after the switch. */
  public record Counts(long current, long rebuilt) {}

  public void save(Rebuild rebuild) throws IOException {
    elastic.call(
        "PUT", "/" + register() + "/_doc/" + rebuild.name() + "?refresh=true", rebuild.json());
  }

  public List<Rebuild> list() throws IOException {
    return elastic.search(register(), PublicJson.object().put("size", 1000)).stream()
        .map(Rebuild::of)
        .sorted(comparing(Rebuild::from).thenComparing(Rebuild::name))
        .toList();
  }

  public Counts counts(Rebuild rebuild, Topic kind) throws IOException {
    return new Counts(count(indices.all(kind), rebuild), count(pattern(rebuild, kind), rebuild));
  }

  /** The fresh indices, for a look before the switch. */
  public String pattern(Rebuild rebuild, Topic kind) {
    return indices.rebuilt(rebuild.name()).all(kind);
  }

  /**
   * Switches one index at a time, each atomically. Running it again finishes an interrupted one.
   */
  public void switchTo(Rebuild rebuild, Consumer<String> progress) throws IOException {
    new Templates(elastic, indices).install();
    Indices fresh = indices.rebuilt(rebuild.name());
    for (Topic kind : Rebuild.KINDS) {
      Map<YearMonth, String> current = byMonth(indices, kind);
      Map<YearMonth, String> staged = byMonth(fresh, kind);
      Set<YearMonth> months = new TreeSet<>(current.keySet());
      months.addAll(staged.keySet());
      for (YearMonth month : months) {
        String name = indices.of(kind, month);
        String target = fresh.of(kind, month);
        if (!rebuild.touches(month) || target.equals(current.get(month))) {
          continue;
        }
        progress.accept("switching " + name);
        if (!current.containsKey(month)) {
          create(name);
        }
        if (!staged.containsKey(month)) {
          create(target);
        }
        new Switchover(elastic, current.getOrDefault(month, name), target, rebuild.scope())
            .run(name, kind == Topic.INCIDENTS);
      }
    }
    forget(rebuild);
  }

  /** Drops the fresh indices, except any that an interrupted switch has put in service. */
  public void discard(Rebuild rebuild) throws IOException {
    for (Topic kind : Rebuild.KINDS) {
      Collection<String> inService = byMonth(indices, kind).values();
      for (String index : byMonth(indices.rebuilt(rebuild.name()), kind).values()) {
        if (!inService.contains(index)) {
          elastic.call("DELETE", "/" + index, null);
        }
      }
    }
    forget(rebuild);
  }

  private Map<YearMonth, String> byMonth(Indices set, Topic kind) throws IOException {
    return set.list(elastic, kind).stream()
        .collect(Collectors.toMap(Indices.Monthly::month, Indices.Monthly::name));
  }

  private void create(String index) throws IOException {
    elastic.call("PUT", "/" + index, null);
  }

  private long count(String pattern, Rebuild rebuild) throws IOException {
    elastic.call("POST", "/" + pattern + "/_refresh", null);
    return elastic
        .call("POST", "/" + pattern + "/_count", PublicJson.object().set("query", rebuild.scope()))
        .path("count")
        .asLong();
  }

  private void forget(Rebuild rebuild) throws IOException {
    elastic.call("DELETE", "/" + register() + "/_doc/" + rebuild.name() + "?refresh=true", null);
  }

  private String register() {
    return indices.prefix() + "-rebuilds";
  }
}
