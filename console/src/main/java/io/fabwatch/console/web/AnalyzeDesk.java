package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.textarea;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.html.AnswerView;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.BadInput;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** The page on which a log is pasted or dropped, and its API route. */
record AnalyzeDesk(Uploads uploads, CorrelationPolicy policy, String cluster) {
  private static final String TITLE = "Analyze a log";
  private static final int FILES = 100;
  private static final String TOO_LARGE =
      "an upload may hold "
          + (HttpServer.BODY_LIMIT >> 20)
          + " MiB; compress it, or run `fabwatch analyze`";

  Page blank() {
    return Page.still(
        TITLE,
        h1(TITLE),
        form(
                p(
                    "Paste a job's output, or drop files anywhere on this page. The stored inventory and job records are used, and nothing is kept."),
                textarea()
                    .withName("text")
                    .withRows("18")
                    .attr("aria-label", "Log")
                    .attr("spellcheck", "false")
                    .withPlaceholder("MPICH ERROR [Rank 84] [job id 123.0] ..."),
                div(
                        Controls.field(
                                "Or files: plain, gzip or zstd, up to "
                                    + (HttpServer.BODY_LIMIT >> 20)
                                    + " MiB in all",
                                input().withType("file").withName("file").isMultiple())
                            .withClass("field wide"),
                        Controls.field("Cluster", input().withName("cluster").withValue(cluster)),
                        button("Analyze").withClass("primary"))
                    .withClass("fields"),
                p().withId("too-large").withClass("note bad").attr("role", "alert").attr("hidden"))
            .withId("upload")
            .withClass("card")
            .withMethod("post")
            .withEnctype("multipart/form-data")
            .withData("limit", Integer.toString(HttpServer.BODY_LIMIT)));
  }

  Page answer(Context http, Ask ask) {
    Uploads.Result result = analyze(http, ask);
    return Page.still(
        TITLE,
        div(h1("Analysis"), a("Analyze another").withHref("/analyze").withClass("button"))
            .withClass("heading"),
        each(result.problems(), problem -> Ui.note(Ui.Tone.WARN, Texts.printable(problem))),
        new AnswerView(result.jobs(), result.inventories(), policy.gap(), ask.times().zone())
            .draw(result.answer()));
  }

  JsonNode json(Context http, Ask ask) {
    Uploads.Result result = analyze(http, ask);
    ObjectNode json = result.answer().json();
    result.problems().forEach(json.putArray("problems")::add);
    return json;
  }

  private Uploads.Result analyze(Context http, Ask ask) {
    if (http.req().getContentLengthLong() > HttpServer.BODY_LIMIT) {
      throw new ContentTooLargeResponse(TOO_LARGE);
    }
    return uploads.analyze(
        () -> http.isMultipartFormData() ? parts(http, ask) : whole(http, ask), ask.now());
  }

  private static Uploads.Batch whole(Context http, Ask ask) {
    InputStream body =
        new ByteArrayInputStream(Bodies.bytes(http, HttpServer.BODY_LIMIT, TOO_LARGE));
    return new Uploads.Batch(
        List.of(new Uploads.Upload(requireNonNullElse(ask.text("name"), "log"), body)),
        ask.text("cluster"));
  }

  private static Uploads.Batch parts(Context http, Ask ask) {
    List<Uploads.Upload> parts = new ArrayList<>();
    try {
      http.uploadedFiles("file").stream()
          .filter(file -> file.size() > 0)
          .forEach(file -> parts.add(new Uploads.Upload(file.filename(), file.content())));
    } catch (IllegalStateException e) {
      throw new ContentTooLargeResponse(TOO_LARGE);
    }
    String text = requireNonNullElse(http.formParam("text"), "");
    if (!text.isBlank()) {
      parts.add(new Uploads.Upload("pasted", new ByteArrayInputStream(text.getBytes(UTF_8))));
    }
    if (parts.isEmpty() || parts.size() > FILES) {
      throw new BadInput("paste a log, or choose from 1 to " + FILES + " files that are not empty");
    }
    String cluster = requireNonNullElse(http.formParam("cluster"), "").strip();
    return new Uploads.Batch(parts, cluster.isEmpty() ? ask.text("cluster") : cluster);
  }
}
