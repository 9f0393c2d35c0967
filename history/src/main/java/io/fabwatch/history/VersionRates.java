package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How often some messages recur on each version of the fabric's software and firmware. */
public record VersionRates(List<VersionRate> rows, Coverage coverage) {
  private record Version(String attribute, @Nullable String value) {}

  private record Key(String message, String cluster, Version version) {}

  static VersionRates of(
      History history, JobSelection selection, List<Nic> inventory, List<String> messages)
      throws IOException {
    NodeNumbering numbering = new NodeNumbering(inventory);
    Map<String, Map<String, AttributeHistory>> known = new LinkedHashMap<>();
    for (String attribute : InService.VERSIONS) {
      inventory.stream()
          .map(row -> row.attributes().get(attribute))
          .filter(Objects::nonNull)
          .distinct()
          .forEach(
              value ->
                  known
                      .computeIfAbsent(attribute, key -> new HashMap<>())
                      .put(
                          value,
                          new AttributeHistory(
                              inventory,
                              numbering,
                              new ComparisonRequest(attribute, value, null, null, selection))));
    }
    List<Incident> incidents = history.incidents();
    Map<String, Incident> byId = JobHarm.byId(incidents);
    Map<Key, VersionRate> rates = new HashMap<>();
    Consumer<FinishedRun> tally =
        run ->
            known.forEach(
                (attribute, values) -> {
                  Version version = new Version(attribute, valueOf(run, values));
                  for (String message : messages) {
                    Key key = new Key(message, run.job().cluster(), version);
                    rates.merge(key, rateOf(key, run, byId), VersionRate::plus);
                  }
                });
    Coverage coverage =
        new HistoryPass(
                selection,
                numbering,
                new MaintenanceExclusions(history.source().maintenance(), numbering),
                tally)
            .of(history.source(), incidents);
    return new VersionRates(
        rates.values().stream()
            .sorted(
                comparing((VersionRate row) -> messages.indexOf(row.message()))
                    .thenComparing(VersionRate::cluster)
                    .thenComparing(row -> InService.VERSIONS.indexOf(row.attribute()))
                    .thenComparing(row -> row.value() == null)
                    .thenComparing(row -> requireNonNullElse(row.value(), "")))
            .toList(),
        coverage);
  }

  /** Whether an incident has a message, given as a code in any case or as a signature. */
  public static boolean has(Incident incident, String message) {
    return incident.signatures().stream()
        .anyMatch(
            kind -> message.equals(kind.signature()) || message.equalsIgnoreCase(kind.code()));
  }

  private static @Nullable String valueOf(FinishedRun run, Map<String, AttributeHistory> values) {
    for (Map.Entry<String, AttributeHistory> value : values.entrySet()) {
      if (value.getValue().of(run) == ComparisonSide.BEFORE) {
        return value.getKey();
      }
    }
    return null;
  }

  private static VersionRate rateOf(Key key, FinishedRun run, Map<String, Incident> byId) {
    Optional<JobHarm> harm =
        run.incidents().isEmpty()
            ? Optional.empty()
            : JobHarm.among(
                run.incidents().stream().filter(incident -> has(incident, key.message())).toList(),
                byId);
    boolean failed = harm.filter(each -> each.kind().blamesFabric()).isPresent();
    return new VersionRate(
        key.message(),
        key.cluster(),
        key.version().attribute(),
        key.version().value(),
        new Rate(1, run.nodeSeconds(), failed ? 1 : 0),
        harm.isPresent() && !failed ? 1 : 0);
  }
}
