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

  static JobSelection selection(Request request) {
    return new JobSelection(
        request.text("cluster"),
        request.list("partition"),
        request.list("user"),
        request.list("signature"),
        request.list("code"),
        request.time("from"),
        request.time("to"));
  }

  static DomContent heading(String title, Request request, boolean savable) {
    DomContent filters =
        Controls.foldedFilters(
            request,
            Controls.typed(request, "Cluster", "cluster"),
            Controls.typed(request, "Signature or code", "signature"),
            Controls.typed(request, "Partition", "partition"),
            Controls.typed(request, "User", "user"),
            Controls.date(request, "Jobs from", "from"),
            Controls.date(request, "Jobs before", "to"));
    return div(
            h1(title),
            div(
                    filters,
                    Ui.when(
                        savable,
                        () ->
                            each(
                                save("Save the report", Format.HTML, request),
                                save("CSV", Format.CSV, request))))
                .withClass("row"))
        .withClass("heading");
  }

  static Optional<Screen.Download> download(
      Request request, String name, Supplier<String> html, Supplier<String> csv) {
    return Optional.ofNullable(request.word("format", Format.class))
        .map(
            format ->
                new Screen.Download(
                    name + "." + Words.of(format),
                    "text/" + Words.of(format),
                    (format == Format.HTML ? html : csv).get()));
  }

  private static DomContent save(String label, Format format, Request request) {
    return a(label)
        .withHref(request.url().with("format", Words.of(format)).toString())
        .withClass("button");
  }
}
