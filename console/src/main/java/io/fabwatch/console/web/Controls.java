package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.datalist;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.option;
import static j2html.TagCreator.p;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.client.PageCursor;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Forms and links that change what a page shows. All that they set lives in the address. */
final class Controls {
  /** The id of the list of clusters that every page holds. */
  static final String CLUSTERS = "clusters";

  private static final List<String> RECENT = List.of("1h", "6h", "24h", "7d", "30d");
  private static final DateTimeFormatter LOCAL =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss");

  private Controls() {}

  /** A page's title, with the choice of period. {@code usual} is null where it is all times. */
  static DomContent heading(
      String title, Request request, @Nullable String usual, DomContent... beside) {
    Url always = request.firstPage().with("last", null).with("from", null).with("to", null);
    boolean fixed = request.text("from") != null || request.text("to") != null;
    String chosen = fixed ? "" : request.text("last") != null ? request.text("last") : usual;
    ContainerTag<?> choices = nav().withClass("segments").attr("aria-label", "Period");
    RECENT.forEach(
        last ->
            choices.with(
                a(last)
                    .withHref(always.with("last", last).toString())
                    .condAttr(last.equals(chosen), "aria-current", "true")));
    if (usual == null) {
      choices.with(
          a("All").withHref(always.toString()).condAttr(chosen == null, "aria-current", "true"));
    }
    DomContent custom =
        details(
                summary(
                        fixed
                            ? end(request, "from", "the start") + " to " + end(request, "to", "now")
                            : "Custom")
                    .withClass("button"),
                form(
                        kept(always),
                        timeField("From", "from", request),
                        timeField("To", "to", request),
                        button("Apply").withClass("primary"))
                    .withClass("card"))
            .withClass("popover");
    return div(
            h1(Texts.printable(title)),
            div(
                    Ui.muted(request.times().zone().getId()),
                    choices,
                    custom,
                    Ui.when(request.text("to") == null, () -> pin(request, usual)))
                .with(beside)
                .withClass("row"))
        .withClass("heading");
  }

  private static DomContent pin(Request request, @Nullable String usual) {
    return a("Pin")
        .withId("pin")
        .withHref(request.pinned(usual).toString())
        .withTitle("An address with this period's own times, which shows the same later")
        .withClass("button");
  }

  private static String end(Request request, String parameter, String otherwise) {
    Instant time = request.timeIfValid(parameter);
    return time == null ? otherwise : request.viewer().clock(time);
  }

  static DomContent timeField(String label, String name, Request request) {
    Instant time = request.timeIfValid(name);
    return field(
        label,
        input()
            .withType("datetime-local")
            .withName(name)
            .withStep("1")
            .withValue(time == null ? "" : LOCAL.format(time.atZone(request.times().zone()))));
  }

  /** One field of a form, and the parameter that it sets. */
  record Input(String name, DomContent content) {}

  /** A form that sets some parameters, keeps the others, and goes back to the first page. */
  static DomContent filters(Request request, String action, Input... inputs) {
    Url rest = request.firstPage();
    for (Input input : inputs) {
      rest = rest.with(input.name(), null);
    }
    boolean any = Stream.of(inputs).anyMatch(input -> request.text(input.name()) != null);
    return form(
            kept(rest),
            each(List.of(inputs), Input::content),
            button(action),
            any ? a("Clear").withHref(rest.toString()).withClass("button") : each())
        .withClass("fields");
  }

  /** Filters behind a button, which names those that are set. */
  static DomContent foldedFilters(Request request, Input... inputs) {
    String set =
        Stream.of(inputs)
            .map(Input::name)
            .filter(name -> request.text(name) != null)
            .map(name -> name + ": " + request.text(name))
            .collect(joining(", "));
    return details(
            summary(set.isEmpty() ? "Filter" : Texts.printable(Texts.cut(set, 60)))
                .withClass("button"),
            div(filters(request, "Apply", inputs)).withClass("card"))
        .withClass("popover");
  }

  static Input typed(Request request, String label, String name) {
    return typed(request, label, name, name.equals("cluster") ? CLUSTERS : null);
  }

  /** {@code list} is the id of some {@link #suggestions}. */
  static Input typed(Request request, String label, String name, @Nullable String list) {
    return new Input(
        name,
        field(
            label,
            input()
                .withName(name)
                .withValue(requireNonNullElse(request.text(name), ""))
                .withCondList(list != null, list)));
  }

  static DomContent suggestions(String id, Collection<String> values) {
    return datalist(each(values, value -> option().withValue(value))).withId(id);
  }

  /** What is wrong with a form. A script marks the field, and puts the cursor in it. */
  static DomContent mistake(@Nullable String field, String problem) {
    return p(Texts.printable(problem))
        .withId("mistake")
        .withCondData(field != null, "field", field)
        .withClass("note bad")
        .attr("role", "alert");
  }

  static Input date(Request request, String label, String name) {
    Instant time = request.timeIfValid(name);
    return new Input(
        name,
        field(
            label,
            input()
                .withType("date")
                .withName(name)
                .withValue(
                    time == null
                        ? ""
                        : time.atZone(request.times().zone()).toLocalDate().toString())));
  }

  static Input words(Request request, String label, String name) {
    return new Input(
        name,
        field(label, input().withName(name).withValue(requireNonNullElse(request.text(name), "")))
            .withClass("field wide"));
  }

  static Input choice(Request request, String label, String name, Class<?> words) {
    return choice(request, label, name, Words.all(words));
  }

  static Input choice(Request request, String label, String name, List<String> values) {
    return new Input(
        name,
        field(
            label,
            select(
                    option("any").withValue(""),
                    each(
                        values,
                        value -> option(value).withCondSelected(value.equals(request.text(name)))))
                .withName(name)));
  }

  static ContainerTag<?> field(String label, DomContent control) {
    return label(span(label), control).withClass("field");
  }

  /** Later pages have a pinned period, which would otherwise slide away under their reader. */
  static DomContent pager(Request request, @Nullable String usual, @Nullable PageCursor next) {
    boolean first = request.text("cursor") == null;
    return Ui.when(
        !first || next != null,
        () ->
            nav(
                    Ui.when(
                        !first,
                        () ->
                            a("Newest")
                                .withHref(request.firstPage().toString())
                                .withClass("button")),
                    Ui.ifKnown(
                        next,
                        cursor ->
                            a("Older")
                                .withHref(request.pinned(usual).with("cursor", cursor).toString())
                                .withRel("next")
                                .withClass("button")))
                .withClass("row")
                .attr("aria-label", "Pages"));
  }

  private static DomContent kept(Url url) {
    return each(
        url.parameters().entrySet(),
        each -> input().withType("hidden").withName(each.getKey()).withValue(each.getValue()));
  }
}
