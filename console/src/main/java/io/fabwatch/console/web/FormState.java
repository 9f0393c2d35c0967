package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.input;
import static j2html.TagCreator.option;
import static j2html.TagCreator.p;
import static j2html.TagCreator.select;
import static j2html.TagCreator.textarea;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.Ui;
import io.fabwatch.core.action.InvalidField;
import j2html.tags.DomContent;
import j2html.tags.Tag;
import j2html.tags.specialized.InputTag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a form holds, and what was wrong with it if it was refused. Its fields show both.
 *
 * @param user whom a trusted proxy vouches for, and who is then the author
 */
record FormState(
    Map<String, String> values, @Nullable String user, @Nullable InvalidField mistake) {
  private static final String MISTAKE = "mistake";

  /** The first value of each field that is not blank. */
  static FormState of(Map<String, List<String>> fields, @Nullable String user) {
    Map<String, String> values = new HashMap<>();
    fields.forEach(
        (name, given) ->
            given.stream()
                .filter(value -> !value.isBlank())
                .findFirst()
                .ifPresent(value -> values.put(name, value)));
    return new FormState(values, user, null);
  }

  FormState refused(InvalidField reason) {
    return new FormState(values, user, reason);
  }

  @Nullable String get(String name) {
    return values.get(name);
  }

  @Nullable String author() {
    return user != null ? user : get("author");
  }

  DomContent message() {
    return Ui.ifKnown(
        mistake,
        reason ->
            p("Nothing was recorded: " + requireNonNull(reason.getMessage()) + ".")
                .withId(MISTAKE)
                .withClass("note bad")
                .attr("role", "alert"));
  }

  InputTag line(String name) {
    return marked(name, input().withValue(requireNonNullElse(get(name), "")));
  }

  DomContent authorField() {
    return Controls.field(
        "Author",
        line("author")
            .withValue(requireNonNullElse(author(), ""))
            .isRequired()
            .withCondReadonly(user != null));
  }

  DomContent textField(String label, boolean required) {
    // A browser drops the first newline of a text area, so the user's own must come second.
    return Controls.field(
        label,
        marked("text", textarea("\n" + requireNonNullElse(get("text"), "")))
            .withRows("3")
            .withClass("written")
            .withCondRequired(required));
  }

  DomContent choice(String name, List<String> choices) {
    return marked(
        name, select(each(choices, word -> option(word).withCondSelected(word.equals(get(name))))));
  }

  private <T extends Tag<T>> T marked(String name, T control) {
    control.attr("name", name);
    return mistake == null || !mistake.field().equals(name)
        ? control
        : control.attr("aria-invalid", "true").attr("aria-describedby", MISTAKE).attr("autofocus");
  }
}
