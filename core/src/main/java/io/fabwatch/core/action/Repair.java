package io.fabwatch.core.action;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.text.Ids;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node, cable or switch was mended or replaced. It is never changed or deleted.
 *
 * @param cluster null for whichever cluster has the part
 * @param component a suspect's name: a host, a switch, or either end of a cable
 * @param time when the part was repaired, which may be before that was recorded
 */
public record Repair(
    String id,
    @Nullable String cluster,
    String component,
    Instant time,
    String author,
    String text) {

  /** How far ahead of ours the clock of whoever dates a repair may be. */
  public static final Duration CLOCK_SLACK = Duration.ofMinutes(5);

  public static final Comparator<Repair> OLDEST_FIRST =
      Comparator.comparing(Repair::time).thenComparing(Repair::id);

  /** A new repair; throws {@link InvalidField}. */
  public static Repair of(
      @Nullable String cluster,
      @Nullable String component,
      Instant time,
      @Nullable String author,
      @Nullable String text) {
    String place =
        cluster == null || cluster.isBlank() ? null : InvalidField.name("cluster", cluster);
    String part = InvalidField.name("component", component);
    String name = InvalidField.name("author", author);
    String words = InvalidField.text("text", text);
    Instant stored = time.truncatedTo(ChronoUnit.MILLIS);
    return new Repair(
        Ids.of(stored, requireNonNullElse(place, ""), part, name, words),
        place,
        part,
        stored,
        name,
        words);
  }

  /** Whether the two differ in nothing but their time. */
  public boolean saysTheSameAs(Repair other) {
    return Objects.equals(cluster, other.cluster)
        && component.equals(other.component)
        && author.equals(other.author)
        && text.equals(other.text);
  }

  /**
   * With an id that follows from the part's last repair in place of the time, so that two servers
   * that take one request at once make one repair.
   */
  public Repair following(@Nullable Repair last) {
    String stable =
        Ids.digest(
            last == null ? "" : last.id, requireNonNullElse(cluster, ""), component, author, text);
    return new Repair(stable, cluster, component, time, author, text);
  }

  public boolean isFor(String otherCluster) {
    return cluster == null || cluster.equals(otherCluster);
  }
}
