package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;

import io.fabwatch.console.html.Ui;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.JobSelection;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What the two history pages share: their filters, and the saving of a report. */
final class HistoryForm {
  static final List<String> FILTERS =
      List.of("cluster", "signature", "code", "partition", "user", "from", "to", "format");

  /** The forms in which a report can be saved. */
  enum Format {
    HTML,
    CSV
  }

  private HistoryForm() {}

  static JobSelection selection(Ask ask) {
    return new JobSelection(
        ask.text("cluster"),
        ask.list("partition"),
        ask.list("user"),
        ask.list("signature"),
        ask.list("code"),
        ask.time("from"),
        ask.time("to"));
  }

  static DomContent heading(String title, Ask ask, boolean savable) {
    DomContent filters =
        Controls.foldedFilters(
            ask,
            Controls.typed(ask, "Cluster", "cluster"),
            Controls.typed(ask, "Signature or code", "signature"),
            Controls.typed(ask, "Partition", "partition"),
            Controls.typed(ask, "User", "user"),
            Controls.date(ask, "Jobs from", "from"),
            Controls.date(ask, "Jobs before", "to"));
    return div(
            h1(title),
            div(
                    filters,
                    Ui.when(
                        savable,
                        () ->
                            each(
                                save("Save the report", Format.HTML, ask),
                                save("CSV", Format.CSV, ask))))
                .withClass("row"))
        .withClass("heading");
  }

  static Optional<Screen.Download> download(
      Ask ask, String name, Supplier<String> html, Supplier<String> csv) {
    return Optional.ofNullable(ask.word("format", Format.class))
        .map(
            format ->
                new Screen.Download(
                    name + "." + Words.of(format),
                    "text/" + Words.of(format),
                    (format == Format.HTML ? html : csv).get()));
  }

  private static DomContent save(String label, Format format, Ask ask) {
    return a(label)
        .withHref(ask.url().with("format", Words.of(format)).toString())
        .withClass("button");
  }
}
