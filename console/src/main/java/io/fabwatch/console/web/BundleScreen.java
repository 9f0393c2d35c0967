package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.strong;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.bundle.CaseCollector;
import io.fabwatch.console.bundle.CaseEvidence;
import io.fabwatch.console.bundle.CaseRequest;
import io.fabwatch.console.bundle.StoredEvidence;
import io.fabwatch.console.bundle.VendorCase;
import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.BadInput;
import io.javalin.http.NotFoundResponse;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code bundle}: what the vendor would get, to read before it is saved. */
record BundleScreen(ConsoleQueries queries) implements Screen<BundleScreen.View> {
  private static final String TITLE = "Vendor case";
  private static final int MOST_MESSAGES = 5;

  enum Format {
    ZIP
  }

  /** A page has either a case, or at most a reason for none. */
  record View(@Nullable VendorCase vendorCase, @Nullable String problem) {
    @JsonValue
    JsonNode json() {
      return requireNonNull(vendorCase).json();
    }
  }

  @Override
  public List<String> parameters() {
    return List.of(
        "incident", "code", "signature", "cluster", "from", "to", "keep_names", "format");
  }

  @Override
  public View load(Request request) throws IOException {
    if (!request.isApi() && request.url().parameters().isEmpty()) {
      return new View(null, null);
    }
    try {
      CaseRequest asked =
          new CaseRequest(
              request.text("incident"),
              HistoryForm.selection(request),
              Boolean.TRUE.equals(request.flag("keep_names")));
      try (StoredHistory history = queries.history()) {
        CaseEvidence evidence =
            new StoredEvidence(queries.scanner().elastic(), queries.scanner().indices());
        return new View(new CaseCollector(history, evidence).collect(asked), null);
      }
    } catch (CaseCollector.NothingFound | BadInput e) {
      String problem = requireNonNull(e.getMessage());
      if (request.isApi()) {
        throw e instanceof BadInput bad ? bad : new NotFoundResponse(problem);
      }
      return new View(null, problem);
    }
  }

  @Override
  public PageContent draw(View view, Request request) {
    return PageContent.still(
        TITLE,
        form(request, view.vendorCase() != null),
        Ui.ifKnown(
            view.problem(),
            problem ->
                Ui.note(Ui.Tone.WARN, Texts.printable("Nothing was gathered: " + problem + "."))),
        Ui.ifKnown(view.vendorCase(), BundleScreen::preview));
  }

  @Override
  public Optional<Download> download(View view, Request request) {
    return Optional.ofNullable(view.vendorCase())
        .filter(found -> request.word("format", Format.class) != null)
        .map(found -> new Download(found.fileName(), "application/zip", found.zip()));
  }

  @Override
  public DomContent controls(Request request) {
    return form(request, false);
  }

  private static DomContent form(Request request, boolean savable) {
    return each(
        div(
                h1(TITLE),
                Ui.when(
                    savable,
                    () ->
                        a("Save the bundle")
                            .withHref(request.url().with("format", "zip").toString())
                            .withClass("button")))
            .withClass("heading"),
        Controls.filters(
            request,
            "Gather",
            Controls.typed(request, "Code", "code"),
            Controls.typed(request, "Or a signature", "signature"),
            Controls.typed(request, "Or an incident's id", "incident"),
            Controls.typed(request, "Cluster", "cluster"),
            Controls.date(request, "From", "from"),
            Controls.date(request, "Before", "to")));
  }

  private static DomContent preview(VendorCase found) {
    List<String> messages =
        found
            .json()
            .path("events")
            .valueStream()
            .map(event -> event.path("message").asText())
            .distinct()
            .limit(MOST_MESSAGES)
            .toList();
    return each(
        section(
                h1(Texts.printable(found.title())),
                p(strong(found.finding())),
                each(found.notes(), note -> p(Ui.muted(Texts.printable(note)))))
            .withClasses("card", "verdict", "info"),
        each(found.tables(), HistoryHtml::card),
        Ui.when(
            !messages.isEmpty(), () -> Ui.card("The first messages", each(messages, Ui::logText))));
  }
}
