package io.fabwatch.sinkelastic.query;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads what the pages about links and switches show. A null cluster is any. */
public record FabricQueries(DocumentScanner scanner) {
  /** The open incidents that blame equipment, however many and however old. */
  public List<Incident> openFaults(@Nullable String cluster) throws IOException {
    Search search =
        new Search(0)
            .where(cluster, "cluster")
            .where(Words.of(Incident.State.OPEN), "state")
            .whereAny(kinds(Verdict.Kind::blamesEquipment), "verdict.kind")
            .withoutHostArray();
    List<Incident> found = new ArrayList<>();
    scanner.scan(Topic.INCIDENTS, search.body(), json -> found.add(DocumentReader.incident(json)));
    return found;
  }

  public List<Job> runningJobs(@Nullable String cluster, Instant now) throws IOException {
    Search search =
        new Search(0)
            .where(cluster, "cluster")
            .until(now, "start")
            .without("end")
            .withoutHostArray();
    List<Job> found = new ArrayList<>();
    scanner.scan(Topic.JOBS, search.body(), json -> found.add(DocumentReader.job(json)));
    return found;
  }

  /** The incidents that suspect any of these ends of a link. */
  public Hits<Incident> ofLink(SearchFilter filter, List<String> ends, int limit)
      throws IOException {
    return hits(faults(filter, limit).whereAny(ends, "verdict.suspects"));
  }

  /** The incidents that suspect a switch or any of its ports. */
  public Hits<Incident> ofSwitch(SearchFilter filter, String name, int limit) throws IOException {
    Search search = faults(filter, limit);
    ArrayNode either = search.choices();
    either.addObject().putObject("term").put("verdict.suspects", name);
    either.addObject().putObject("prefix").put("verdict.suspects", name + ":");
    return hits(search);
  }

  /** A fault that is still open is of every period that reaches the present. */
  private static Search faults(SearchFilter filter, int limit) {
    Search search =
        new Search(limit)
            .until(filter.to(), "start")
            .where(filter.cluster(), "cluster")
            .where(Words.of(Incident.Scope.FABRIC), "scope")
            .whereAny(kinds(kind -> kind.blamesEquipment() && !kind.blamesNodes()), "verdict.kind");
    ArrayNode either = search.choices();
    either.addObject().putObject("term").put("state", Words.of(Incident.State.OPEN));
    either
        .addObject()
        .putObject("range")
        .putObject("end")
        .put("gte", requireNonNullElse(filter.from(), Instant.EPOCH).toString());
    return search;
  }

  private Hits<Incident> hits(Search search) throws IOException {
    return Hits.of(
        scanner.elastic(),
        scanner.indices().all(Topic.INCIDENTS),
        search.withoutHostArray().newestFirst("start", "id", null),
        DocumentReader::incident);
  }

  private static List<String> kinds(Predicate<Verdict.Kind> test) {
    return Words.constants(Verdict.Kind.class).stream().filter(test).map(Words::of).toList();
  }
}
