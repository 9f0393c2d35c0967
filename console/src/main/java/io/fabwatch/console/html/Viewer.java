package io.fabwatch.console.html;

import static j2html.TagCreator.a;
import static j2html.TagCreator.span;
import static j2html.TagCreator.time;

import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.maintenance.Muting;
import io.fabwatch.core.text.Texts;
import j2html.tags.DomContent;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/**
 * Who a page is for: times are shown in their zone, and only the console has pages to link to.
 *
 * @param cluster null where any cluster will do
 */
public record Viewer(
    ZoneId zone, boolean linked, @Nullable String cluster, Trails trails, Muting muting) {
  private static final DateTimeFormatter SECOND =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

  /** For incidents that come from files, on which nobody has acted. */
  public Viewer(ZoneId zone, boolean linked, @Nullable String cluster) {
    this(zone, linked, cluster, Trails.NONE, Muting.NONE);
  }

  public Viewer inCluster(String name) {
    return new Viewer(zone, linked, name, trails, muting);
  }

  public String clock(Instant instant) {
    return SECOND.format(instant.atZone(zone));
  }

  public DomContent moment(Instant instant) {
    return time(clock(instant)).attr("datetime", instant).withTitle(zone.getId());
  }

  public DomContent incident(String id, String label) {
    return linked
        ? a(Texts.printable(label))
            .withHref(Url.of("incidents", id).toString())
            .withClass("sentence")
        : span(Texts.printable(label)).withClass("sentence");
  }

  public DomContent job(String id) {
    return link(id, url("jobs", id));
  }

  public DomContent node(String name) {
    return link(name, url("nodes", name));
  }

  public DomContent fabricSwitch(String name) {
    return link(name, switchUrl(name));
  }

  /** A suspect, which leads to its own page if it has one. */
  public DomContent suspect(Verdict.Suspects sort, String name) {
    return switch (sort) {
      case HOSTS -> node(name);
      case SWITCHES -> fabricSwitch(name);
      case LINK_ENDS -> link(name, linkUrl(name));
      case NONE, ATTRIBUTES -> link(name, url("incidents").with("suspect", name));
    };
  }

  public Url switchUrl(String name) {
    return withSlashes("switches", name);
  }

  public Url linkUrl(String end) {
    return withSlashes("links", end);
  }

  /** Ports are named like Ethernet1/1, and proxies refuse a slash that is escaped. */
  private Url withSlashes(String folder, String name) {
    return url((folder + "/" + name).split("/", -1));
  }

  public DomContent signature(String name) {
    return link(name, url("signatures", name));
  }

  public Url url(String... path) {
    return Url.of(path).with("cluster", cluster);
  }

  public DomContent link(String label, Url url) {
    return linked
        ? a(Texts.printable(label)).withHref(url.toString()).withClass("name")
        : span(Texts.printable(label)).withClass("name");
  }

  /** A length of time in its two largest units, such as "3 min 20 s". */
  public static String length(Duration duration) {
    Duration d = duration.abs();
    if (d.toDays() > 0) {
      return d.toDays() + " d" + rest(d.toHoursPart(), "h");
    }
    if (d.toHours() > 0) {
      return d.toHours() + " h" + rest(d.toMinutesPart(), "min");
    }
    return d.toMinutes() > 0
        ? d.toMinutes() + " min" + rest(d.toSecondsPart(), "s")
        : d.toSeconds() + " s";
  }

  private static String rest(int number, String unit) {
    return number == 0 ? "" : " " + number + " " + unit;
  }
}
