package io.fabwatch.sinkelastic.query;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a job by whatever a user calls it: its id, an array's or a task's, a raw id, a step, or the
 * name of its output file.
 *
 * @param jobOfFile the id that a file's name gives, if any
 */
public record JobFinder(
    ElasticClient elastic, Indices indices, Function<String, Optional<String>> jobOfFile) {
  /** A step, or the tasks that squeue and sacct list for an array. */
  private static final Pattern SUFFIX =
      Pattern.compile(
          "(?<=\\d)(?:\\.(?:[\\d+]+|batch|extern|interactive)|_\\[[\\d,%:-]*]|\\[].*)$");

  private static final int MOST_IDS = 10_000;
  private static final int MOST_CLUSTERS = 100;
  private static final int MOST_FILES = 200;
  private static final int MOST_CANDIDATES = 20;

  /** An id under which something is stored. */
  private record StoredId(String cluster, String id, Instant latest) {}

  /**
   * The latest first. There are several if clusters share the id, or jobs share the file's name.
   */
  public List<FoundJob> find(@Nullable String cluster, String written) throws IOException {
    String text = written.strip();
    String id =
        jobOfFile
            .apply(text)
            .orElseGet(() -> Schedulers.jobId(SUFFIX.matcher(text).replaceFirst("")));
    List<FoundJob> found = byId(cluster, text);
    if (found.isEmpty() && !id.equals(text)) {
      found = byId(cluster, id);
    }
    // Users can print any id and choose any file name, so these count only if nothing else does.
    if (found.isEmpty()) {
      found = each(printing(cluster, id));
    }
    if (found.isEmpty()) {
      found = each(writing(cluster, text, id));
    }
    return found.stream().distinct().sorted(comparing(FoundJob::latest).reversed()).toList();
  }

  private List<FoundJob> each(Stream<StoredId> ids) throws IOException {
    List<FoundJob> found = new ArrayList<>();
    for (StoredId id :
        ids.sorted(comparing(StoredId::latest).reversed()).limit(MOST_CANDIDATES).toList()) {
      found.addAll(byId(id.cluster(), id.id()));
    }
    return found;
  }

  private List<FoundJob> byId(@Nullable String cluster, String id) throws IOException {
    JobQueries jobs = new JobQueries(elastic, indices);
    List<Job> runs =
        Stream.concat(
                jobs.runs(cluster, List.of(id), null).stream(), jobs.tasks(cluster, id).stream())
            .distinct()
            .toList();
    List<StoredId> stored =
        Stream.concat(
                idsIn(Topic.EVENTS, "subject.name", cluster, id),
                idsIn(Topic.INCIDENTS, "jobs", cluster, id))
            .toList();
    SortedSet<String> clusters = new TreeSet<>();
    runs.forEach(run -> clusters.add(run.cluster()));
    stored.forEach(each -> clusters.add(each.cluster()));
    List<FoundJob> found = new ArrayList<>();
    for (String name : clusters) {
      found.add(
          job(
              name,
              id,
              runs.stream().filter(run -> run.cluster().equals(name)).toList(),
              stored.stream().filter(each -> each.cluster().equals(name)).toList()));
    }
    return found;
  }

  private FoundJob job(String cluster, String asked, List<Job> matched, List<StoredId> stored)
      throws IOException {
    // An array's id is also the raw id of one of its tasks, and then means the whole array.
    boolean array =
        Stream.concat(matched.stream().map(Job::id), stored.stream().map(StoredId::id))
            .anyMatch(id -> id.startsWith(asked + "_"));
    String id =
        array ? asked : matched.stream().max(comparing(Job::start)).map(Job::subject).orElse(asked);
    // One part of a heterogeneous job leads to all its parts.
    List<Job> runs =
        id.equals(asked)
            ? matched
            : new JobQueries(elastic, indices).runs(cluster, List.of(id), null);
    return new FoundJob(
        cluster,
        id,
        Stream.of(
                Stream.of(id, asked),
                runs.stream()
                    .flatMap(
                        run -> Stream.concat(Stream.of(run.subject()), run.aliases().stream())),
                stored.stream().map(StoredId::id))
            .flatMap(ids -> ids)
            .distinct()
            .toList(),
        runs.stream().sorted(comparing(Job::start).reversed().thenComparing(Job::id)).toList(),
        (runs.isEmpty() ? stored.stream().map(StoredId::latest) : runs.stream().map(Job::start))
            .max(Comparator.naturalOrder())
            .orElseThrow());
  }

  /** The id itself and those of its tasks. */
  private Stream<StoredId> idsIn(Topic topic, String field, @Nullable String cluster, String id)
      throws IOException {
    Search search =
        new Search(0)
            .where(cluster, "cluster")
            .where(topic == Topic.EVENTS ? "job" : null, "subject.kind");
    ArrayNode choices = search.choices();
    choices.addObject().putObject("term").put(field, id);
    choices.addObject().putObject("prefix").put(field, id + "_");
    countIds(search.body(), "jobs", field);
    JsonNode figures = elastic.query(indices.all(topic), search.body()).path("aggregations");

    // A parent incident lists other jobs too.
    return ids(figures, "jobs")
        .filter(each -> each.id().equals(id) || each.id().startsWith(id + "_"));
  }

  /** The jobs whose ranks print an id, as a task's do its raw id. */
  private Stream<StoredId> printing(@Nullable String cluster, String id) throws IOException {
    ObjectNode body = new Search(0).where(cluster, "cluster").where(id, Event.NAMED_JOB).body();
    countIds(body, "jobs", "job");
    return ids(elastic.query(indices.all(Topic.EVENTS), body).path("aggregations"), "jobs");
  }

  /** The jobs that wrote a file of this name, or one whose name gives this id. */
  private Stream<StoredId> writing(@Nullable String cluster, String name, String id)
      throws IOException {
    Search search =
        new Search(0).where(cluster, "cluster").where("job", "subject.kind").where(false, "system");
    ArrayNode choices = search.choices();
    // Elasticsearch refuses a long wildcard, and the end of a path narrows it enough.
    Stream.of("*" + literal(name), "*" + literal(id) + ".*")
        .distinct()
        .forEach(
            pattern -> choices.addObject().putObject("wildcard").put("log.file.path", pattern));
    countIds(
        Search.commonest(search.body(), "files", "log.file.path", MOST_FILES),
        "jobs",
        "subject.name");
    return Search.buckets(
            elastic.query(indices.all(Topic.EVENTS), search.body()).path("aggregations"), "files")
        .filter(
            file -> {
              String path = file.path("key").asText();
              return path.equals(name)
                  || path.endsWith("/" + name)
                  || jobOfFile.apply(path).filter(id::equals).isPresent();
            })
        .flatMap(file -> ids(file, "jobs"));
  }

  private static String literal(String text) {
    return text.substring(Math.max(0, text.length() - 100)).replaceAll("[\\\\*?]", "\\\\$0");
  }

  private static void countIds(ObjectNode parent, String name, String field) {
    Search.commonest(
            Search.commonest(parent, name, "cluster", MOST_CLUSTERS), "ids", field, MOST_IDS)
        .putObject("aggs")
        .putObject("latest")
        .putObject("max")
        .put("field", "@timestamp");
  }

  private static Stream<StoredId> ids(JsonNode parent, String name) {
    return Search.buckets(parent, name)
        .flatMap(
            cluster ->
                Search.buckets(cluster, "ids")
                    .map(
                        id ->
                            new StoredId(
                                cluster.path("key").asText(),
                                id.path("key").asText(),
                                Instant.ofEpochMilli(id.at("/latest/value").asLong()))));
  }
}
