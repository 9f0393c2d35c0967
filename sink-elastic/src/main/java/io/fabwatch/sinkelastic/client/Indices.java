package io.fabwatch.sinkelastic.client;

import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names and templates of one installation's indices.
 *
 * @param rebuild names a rebuild's fresh indices, which readers' patterns do not match
 */
public record Indices(String prefix, @Nullable String rebuild) {
  /** Lines can bear any date, and must not make an index for each of a thousand months. */
  private static final String OUTLIERS = "outliers";

  private static final int MONTHS_BACK = 120;
  private static final int MONTHS_AHEAD = 2;

  /** Monthly, because a node allows only 1,000 shards. */
  private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("uuuu.MM");

  /** The topics that are stored. */
  public static final List<Topic> TOPICS =
      List.of(
          Topic.EVENTS,
          Topic.INCIDENTS,
          Topic.ROLLUPS,
          Topic.JOBS,
          Topic.HEARTBEATS,
          Topic.DELIVERY,
          Topic.INVENTORY,
          Topic.MAINTENANCE,
          Topic.ACTIONS,
          Topic.REPAIRS);

  /** The others stay small, and have one index each. */
  private static final Set<Topic> MONTHLY =
      Set.of(Topic.EVENTS, Topic.INCIDENTS, Topic.ROLLUPS, Topic.JOBS);

  /** An index that holds a month, under its own name or through an alias. */
  public record Monthly(String name, YearMonth month, Instant created) {}

  public Indices(String prefix) {
    this(prefix, null);
  }

  public Indices rebuilt(String name) {
    return new Indices(prefix, name);
  }

  /** Ids are unique only within an index, so the index must follow from the id. */
  String of(Topic topic, String id, Instant now) {
    if (!MONTHLY.contains(topic)) {
      return stem(topic);
    }
    Instant time = Ids.timeOf(id);
    return hasOwnMonth(time, now) ? of(topic, monthOf(time)) : stem(topic) + "-" + OUTLIERS;
  }

  public String of(Topic topic, YearMonth month) {
    return stem(topic) + "-" + MONTH.format(month);
  }

  public static boolean hasOwnMonth(Instant time, Instant now) {
    long ahead = monthOf(now).until(monthOf(time), ChronoUnit.MONTHS);
    return ahead >= -MONTHS_BACK && ahead <= MONTHS_AHEAD;
  }

  static YearMonth monthOf(Instant time) {
    return YearMonth.from(time.atOffset(ZoneOffset.UTC));
  }

  /** The monthly indices of a kind. The wildcard can also match those of another prefix. */
  public List<Monthly> list(ElasticClient elastic, Topic topic) throws IOException {
    Pattern own = monthly(topic);
    List<Monthly> found = new ArrayList<>();
    elastic
        .call("GET", "/" + all(topic) + "/_settings/index.creation_date", null)
        .forEachEntry(
            (name, index) -> {
              Matcher parts = own.matcher(name);
              if (parts.matches()) {
                found.add(
                    new Monthly(
                        name,
                        YearMonth.parse(parts.group(1), MONTH),
                        Instant.ofEpochMilli(index.at("/settings/index/creation_date").asLong())));
              }
            });
    return found;
  }

  public String all(Topic topic) {
    return MONTHLY.contains(topic) ? stem(topic) + "-*" : stem(topic);
  }

  /** Wildcards for every index of a kind, those of rebuilds included. */
  List<String> patterns(Topic topic) {
    return Rebuild.KINDS.contains(topic)
        ? List.of(all(topic), fresh(topic) + "-*")
        : List.of(all(topic));
  }

  /** A wildcard can also match the indices of an installation with a longer prefix. */
  boolean owns(Topic topic, String index) {
    return index.equals(live(topic))
        || index.equals(live(topic) + "-" + OUTLIERS)
        || monthly(topic).matcher(index).matches();
  }

  /** The index that takes a document of this moment. */
  public String current(Topic topic, Instant now) {
    return MONTHLY.contains(topic) ? of(topic, monthOf(now)) : stem(topic);
  }

  private Pattern monthly(Topic topic) {
    return Pattern.compile(
        "(?:"
            + Pattern.quote(live(topic))
            + "|"
            + Pattern.quote(fresh(topic))
            + "-[0-9a-f]+)-(\\d{4}\\.(?:0[1-9]|1[0-2]))");
  }

  private String stem(Topic topic) {
    return rebuild == null || !Rebuild.KINDS.contains(topic)
        ? live(topic)
        : fresh(topic) + "-" + rebuild;
  }

  public String live(Topic topic) {
    return prefix + "-" + Words.of(topic);
  }

  private String fresh(Topic topic) {
    return prefix + "-rebuilt-" + Words.of(topic);
  }
}
