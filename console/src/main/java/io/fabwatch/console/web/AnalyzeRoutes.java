package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static j2html.TagCreator.textarea;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.html.AnswerView;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.console.ticket.JobAnswer;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.text.Words;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import j2html.tags.DomContent;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The page on which a log is pasted or dropped, and its API route. */
record AnalyzeRoutes(UploadAnalyzer uploads, CorrelationPolicy policy, String cluster) {
  private static final String TITLE = "Analyze a log";
  private static final int FILES = 100;
  private static final String TOO_LARGE =
      "an upload may hold "
          + (HttpServer.BODY_LIMIT >> 20)
          + " MiB; compress it, or run `fabwatch analyze`";

  /** {@code given} fills in the form. */
  PageContent blank(Request given) {
    return PageContent.still(TITLE, controls(new FormState(given.url().parameters(), null, null)));
  }

  private DomContent controls(FormState state) {
    return each(
        h1(TITLE),
        form(
                p(
                    "Paste a job's output, or drop files anywhere on this page. The stored inventory and job records are used, and nothing is kept. With a job's id, its nodes' stored system logs are used too."),
                textarea("\n" + requireNonNullElse(state.get("text"), ""))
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
                        Controls.field("Job id, if known", state.line("job")),
                        Controls.field(
                            "Cluster",
                            state
                                .line("cluster")
                                .withList(Controls.CLUSTERS)
                                .withPlaceholder(cluster)),
                        button("Analyze").withClass("primary"))
                    .withClass("fields"),
                p().withId("too-large").withClass("note bad").attr("role", "alert").attr("hidden"))
            .withId("upload")
            .withClass("card")
            .withMethod("post")
            .withAction("/analyze")
            .withEnctype("multipart/form-data")
            .withData("limit", Integer.toString(HttpServer.BODY_LIMIT)));
  }

  PageContent answer(Context http, Request request) {
    Responses.keepOnFailure(http, () -> controls(new FormState(Map.of(), null, null)));
    UploadAnalyzer.Result result = analyze(http, request);
    return PageContent.still(
        TITLE,
        div(h1("Analysis"), a("Analyze another").withHref("/analyze").withClass("button"))
            .withClass("heading"),
        inputs(result),
        Ui.ifKnown(result.stored(), stored -> stored(stored, request.viewer())),
        new AnswerView(result.jobs(), result.inventories(), policy.gap(), request.times().zone())
            .draw(result.answer(), result.problems()));
  }

  private static DomContent inputs(UploadAnalyzer.Result result) {
    return p(
            text("Read, as logs of cluster "),
            strong(Panels.plain(result.cluster())),
            text(": "),
            Ui.few(
                result.inputs(),
                FILES,
                input ->
                    each(
                        strong(Panels.plain(input.name())),
                        text(" (" + Words.count(input.lines(), "line") + ")"))),
            text("."))
        .withId("inputs");
  }

  /** The pipeline saw other jobs too, so it may know of a cause that they share. */
  private static DomContent stored(JobAnswer stored, Viewer viewer) {
    return Ui.note(
        Ui.Tone.INFO,
        text("From all that is stored of job "),
        viewer.inCluster(stored.job().cluster()).job(stored.job().id()),
        text(": "),
        Panels.plain(
            stored.outcomes().isEmpty()
                ? "no task of it needs an answer."
                : stored.outcomes().get(0).summary()));
  }

  JsonNode json(Context http, Request request) {
    UploadAnalyzer.Result result = analyze(http, request);
    ObjectNode json = result.answer().json();
    result.problems().forEach(json.putArray("problems")::add);
    json.put("cluster", result.cluster()).set("inputs", ApiJson.of(result.inputs()));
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
        request.text("cluster"),
        request.text("job"));
  }

  private UploadAnalyzer.Batch parts(Context http, Request request) {
    List<UploadAnalyzer.Upload> parts = new ArrayList<>();
    try {
      http.uploadedFiles("file").stream()
          .filter(file -> file.size() > 0)
          .forEach(file -> parts.add(new UploadAnalyzer.Upload(file.filename(), file.content())));
    } catch (IllegalStateException e) {
      throw new ContentTooLargeResponse(TOO_LARGE);
    }
    FormState form = FormState.of(http.formParamMap(), null);
    Responses.keepOnFailure(http, () -> controls(form));
    String text = requireNonNullElse(form.get("text"), "");
    if (!text.isBlank()) {
      parts.add(
          new UploadAnalyzer.Upload("pasted", new ByteArrayInputStream(text.getBytes(UTF_8))));
    }
    if (parts.isEmpty() || parts.size() > FILES) {
      throw new InvalidField(
          "text",
          "must hold a log, or else choose from 1 to " + FILES + " files that are not empty");
    }
    return new UploadAnalyzer.Batch(
        parts, given(form, request, "cluster"), given(form, request, "job"));
  }

  private static @Nullable String given(FormState form, Request request, String field) {
    String value = form.get(field);
    return value == null ? request.text(field) : value.strip();
  }
}
