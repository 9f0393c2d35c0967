package io.fabwatch.sinkelastic.query;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the parts that no inventory lists in what else is stored. */
public record PartQueries(ElasticClient elastic, Indices indices) {
  private static final int CLUSTERS = 100;

  /**
   * The clusters in which a part was blamed or, if it is a node, reported an error or ran a job.
   */
  public Set<String> clustersWith(Verdict.Suspects sort, String name) throws IOException {
    List<String> kinds =
        Words.constants(Verdict.Kind.class).stream()
            .filter(kind -> kind.suspects() == sort)
            .map(Words::of)
            .toList();
    Set<String> found = new TreeSet<>();
    for (Topic topic : List.of(Topic.INCIDENTS, Topic.ACTIONS)) {
      String prefix = topic == Topic.INCIDENTS ? "verdict." : "";
      Search blamed =
          new Search(0).where(name, prefix + "suspects").whereAny(kinds, prefix + "kind");
      found.addAll(clusters(topic, blamed));
    }
    if (sort == Verdict.Suspects.HOSTS) {
      for (Topic topic : List.of(Topic.INCIDENTS, Topic.JOBS)) {
        found.addAll(clusters(topic, new Search(0).where(name, "related.hosts")));
      }
    }
    return found;
  }

  /** The clusters of which anything is stored. */
  public SortedSet<String> clusters() throws IOException {
    SortedSet<String> found = new TreeSet<>();
    for (Topic topic : List.of(Topic.INVENTORY, Topic.JOBS, Topic.INCIDENTS, Topic.EVENTS)) {
      found.addAll(clusters(topic, new Search(0)));
    }
    return found;
  }

  /** The clusters in which anything is stored of a node, other than its inventory. */
  public Set<String> clustersOfNode(String name) throws IOException {
    Set<String> found = new TreeSet<>(clustersWith(Verdict.Suspects.HOSTS, name));
    found.addAll(clusters(Topic.EVENTS, new Search(0).where(name, "host.name")));
    return found;
  }

  private List<String> clusters(Topic topic, Search search) throws IOException {
    Search.commonest(search.body(), "clusters", "cluster", CLUSTERS);
    return Search.buckets(
            elastic.query(indices.all(topic), search.body()).path("aggregations"), "clusters")
        .map(bucket -> bucket.path("key").asText())
        .toList();
  }
}
