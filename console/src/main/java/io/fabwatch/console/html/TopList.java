package io.fabwatch.console.html;

import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;

import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;

/** A list of counts, each with a bar. */
public final class TopList {
  /** One row. */
  public record Entry(DomContent label, long count) {}

  private TopList() {}

  public static DomContent draw(List<Entry> entries, Ui.Tone tone) {
    long most = entries.stream().mapToLong(Entry::count).reduce(1, Math::max);
    return ol(each(
            entries,
            entry ->
                li(
                    span(entry.label()),
                    span(Ui.number(entry.count())).withClass("number"),
                    tag("svg")
                        .attr("aria-hidden", "true")
                        .with(
                            tag("rect")
                                .attr("height", "100%")
                                .attr(
                                    "width",
                                    percent(Math.max(0.01, (double) entry.count() / most)))))))
        .withClasses("ranking", Words.of(tone));
  }

  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }
}
