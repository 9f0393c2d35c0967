package io.fabwatch.console.html;

import static j2html.TagCreator.button;
import static j2html.TagCreator.code;
import static j2html.TagCreator.dd;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.dl;
import static j2html.TagCreator.dt;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.header;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The parts that every page is made of. j2html escapes all text and attribute values. */
public final class Ui {
  /** What a colour says. */
  public enum Tone {
    PLAIN,
    INFO,
    GOOD,
    WARN,
    BAD
  }

  private static final int FOLD_AT = 60;

  private Ui() {}

  public static DomContent card(String title, DomContent... content) {
    return cardWith(title, each(), content);
  }

  /** A card with a link or a remark beside its title. */
  public static DomContent cardWith(String title, DomContent beside, DomContent... content) {
    return section(header(h2(title), beside)).withClass("card").with(content);
  }

  /** Cards side by side, or stacked on a narrow screen. */
  public static DomContent columns(DomContent... cards) {
    return div(cards).withClass("columns");
  }

  /** A heading that starts with {@code #} is for numbers, which align on the right. */
  public static DomContent table(List<String> headings, List<List<DomContent>> rows) {
    ContainerTag<?> head = tr();
    headings.forEach(
        heading ->
            head.with(
                th(heading.replaceFirst("^#", ""))
                    .attr("scope", "col")
                    .withCondClass(heading.startsWith("#"), "number")));
    ContainerTag<?> body = tbody();
    for (List<DomContent> row : rows) {
      body.with(
          tr().with(
                  IntStream.range(0, row.size())
                      .mapToObj(
                          i ->
                              td(row.get(i))
                                  .withCondClass(headings.get(i).startsWith("#"), "number"))));
    }
    return div(TagCreator.table(thead(head), body)).withClass("scroll");
  }

  public static DomContent stats(DomContent... stats) {
    return div(stats).withClass("stats");
  }

  public static DomContent stat(String label, String value, String hint) {
    return stat(label, text(value), hint, Tone.PLAIN);
  }

  public static DomContent stat(String label, DomContent value, String hint, Tone tone) {
    return div(span(label).withClass("label"), strong(value), span(hint).withClass("hint"))
        .withClasses("stat", Words.of(tone));
  }

  public static DomContent badge(String text, Tone tone) {
    return span(text).withClasses("badge", Words.of(tone));
  }

  public static DomContent note(Tone tone, String text) {
    return note(tone, text(text));
  }

  public static DomContent note(Tone tone, DomContent... content) {
    return p(content).withClasses("note", Words.of(tone));
  }

  /** Stands where content would, and says why there is none or how to get some. */
  public static DomContent empty(String title, String hint) {
    return div(strong(title), p(prose(hint))).withClass("empty");
  }

  public static DomContent muted(String text) {
    return span(text).withClass("muted");
  }

  /** A value in a table. One word is kept on one line, though it has hyphens. */
  public static DomContent value(String text) {
    return span(Texts.printable(text)).withCondClass(!text.contains(" "), "name");
  }

  /** A row of a list of {@link #facts}. */
  public static DomContent fact(String name, DomContent value) {
    return each(dt(name), dd(value));
  }

  public static DomContent facts(DomContent... facts) {
    return dl(facts).withClass("facts");
  }

  /** Users' text. Control characters are spelt out, since some would reorder what is shown. */
  public static DomContent logText(String text) {
    return pre(Texts.printable(text)).withClass("log");
  }

  /** Sentences in which backticks mark commands. */
  public static DomContent prose(String text) {
    String[] parts = Texts.printable(text).split("`", -1);
    return parts.length % 2 == 0
        ? text(Texts.printable(text))
        : each(
            IntStream.range(0, parts.length)
                .<DomContent>mapToObj(i -> i % 2 == 0 ? text(parts[i]) : code(parts[i])));
  }

  public static DomContent copyButton(String label, String text) {
    return button(label)
        .withType("button")
        .withClass("small")
        .withData("copy", Texts.printable(text));
  }

  /**
   * A hostlist that breaks only after its commas. A long one is folded, and can be copied whole.
   */
  public static DomContent hostlist(String hosts) {
    String shown = Texts.printable(hosts);
    if (shown.length() <= FOLD_AT) {
      return unbroken(shown);
    }
    String start = shown.substring(0, Math.max(shown.lastIndexOf(',', FOLD_AT), FOLD_AT / 2));
    return div(details(summary(unbroken(start + "…")), logText(hosts)), copyButton("Copy", hosts))
        .withClass("hostlist");
  }

  private static DomContent unbroken(String hosts) {
    return span(each(List.of(hosts.split("(?<=,)", -1)), part -> span(part).withClass("name")))
        .withClass("mono");
  }

  public static DomContent when(boolean shown, Supplier<DomContent> content) {
    return shown ? content.get() : each();
  }

  public static <T> DomContent ifKnown(@Nullable T value, Function<T, DomContent> content) {
    return value == null ? each() : content.apply(value);
  }

  /** The first few of a list with commas between, and a count of the rest. */
  public static <T> DomContent few(List<T> items, int most, Function<T, DomContent> item) {
    ContainerTag<?> list = span();
    for (int i = 0; i < Math.min(most, items.size()); i++) {
      list.withText(i == 0 ? "" : ", ").with(item.apply(items.get(i)));
    }
    return items.size() > most
        ? list.with(muted(" and " + number(items.size() - most) + " more"))
        : list;
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
