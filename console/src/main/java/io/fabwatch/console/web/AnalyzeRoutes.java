package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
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
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.ingest.text.BadInput;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** The page on which a log is pasted or dropped, and its API route. */
record AnalyzeRoutes(UploadAnalyzer uploads, CorrelationPolicy policy, String cluster) {
  private static final String TITLE = "Analyze a log";
  private static final int FILES = 100;
  private static final String TOO_LARGE =
      "an upload may hold "
          + (HttpServer.BODY_LIMIT >> 20)
          + " MiB; compress it, or run `fabwatch analyze`";

  PageContent blank() {
    return PageContent.still(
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
                                "Or files: plain, gzip, bzip2 or zstd, up to "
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

  PageContent answer(Context http, Request request) {
    UploadAnalyzer.Result result = analyze(http, request);
    return PageContent.still(
        TITLE,
        div(h1("Analysis"), a("Analyze another").withHref("/analyze").withClass("button"))
            .withClass("heading"),
        new AnswerView(result.jobs(), result.inventories(), policy.gap(), request.times().zone())
            .draw(result.answer(), result.problems()));
  }

  JsonNode json(Context http, Request request) {
    UploadAnalyzer.Result result = analyze(http, request);
    ObjectNode json = result.answer().json();
    result.problems().forEach(json.putArray("problems")::add);
    return json;
  }

  private UploadAnalyzer.Result analyze(Context http, Request request) {
    if (http.req().getContentLengthLong() > HttpServer.BODY_LIMIT) {
      throw new ContentTooLargeResponse(TOO_LARGE);
    }
    return uploads.analyze(
        () -> http.isMultipartFormData() ? parts(http, request) : whole(http, request),
        request.now());
  }

  private static UploadAnalyzer.Batch whole(Context http, Request request) {
    InputStream body =
        new ByteArrayInputStream(RequestBodies.bytes(http, HttpServer.BODY_LIMIT, TOO_LARGE));
    return new UploadAnalyzer.Batch(
        List.of(new UploadAnalyzer.Upload(requireNonNullElse(request.text("name"), "log"), body)),
        request.text("cluster"));
  }

  private static UploadAnalyzer.Batch parts(Context http, Request request) {
    List<UploadAnalyzer.Upload> parts = new ArrayList<>();
    try {
      http.uploadedFiles("file").stream()
          .filter(file -> file.size() > 0)
          .forEach(file -> parts.add(new UploadAnalyzer.Upload(file.filename(), file.content())));
    } catch (IllegalStateException e) {
      throw new ContentTooLargeResponse(TOO_LARGE);
    }
    String text = requireNonNullElse(http.formParam("text"), "");
    if (!text.isBlank()) {
      parts.add(
          new UploadAnalyzer.Upload("pasted", new ByteArrayInputStream(text.getBytes(UTF_8))));
    }
    if (parts.isEmpty() || parts.size() > FILES) {
      throw new BadInput("paste a log, or choose from 1 to " + FILES + " files that are not empty");
    }
    String cluster = requireNonNullElse(http.formParam("cluster"), "").strip();
    return new UploadAnalyzer.Batch(parts, cluster.isEmpty() ? request.text("cluster") : cluster);
  }
}
