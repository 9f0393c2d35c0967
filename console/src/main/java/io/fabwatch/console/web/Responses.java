package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.http.Authenticator;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.text.Failures;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.registry.RegistryException;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes pages, and turns failures into a page or JSON that says what to do. */
record Responses(ConsoleQueries queries) {
  private static final Logger LOG = LoggerFactory.getLogger(Responses.class);
  private static final String KEPT_FORM = "kept form";

  void page(Context http, PageContent page) {
    Instant now = Instant.now();
    DomContent status;
    PageContent shown = page;
    List<String> clusters = List.of();
    try {
      Duration lag = queries.lag(now);
      status = Layout.lag(lag);
      if (page.live() != null && !Layout.isFlowing(lag)) {
        shown = behind(page);
      }
      clusters = queries.clusters().names(now);
    } catch (IOException e) {
      status = Ui.badge("Elasticsearch is unreachable", Ui.Tone.BAD);
    }
    html(http, Layout.around(shown, http.path(), status, clusters, Authenticator.canSignOut(http)));
  }

  private static PageContent behind(PageContent page) {
    return new PageContent("(?) " + page.title(), page.fixed(), page.live())
        .under(
            Ui.note(
                Ui.Tone.BAD,
                Ui.prose(
                    "Records are not flowing, so this page may miss what is happening now. `/health/ready` says why.")));
  }

  /** The top bar's badge alone, for the pages that do not refresh. */
  void status(Context http) throws IOException {
    html(http, Layout.status(Layout.lag(queries.lag(Instant.now()))).render());
  }

  /** Names the form that the page of a failure must show, so that nothing typed is lost. */
  static void keepOnFailure(Context http, Supplier<DomContent> form) {
    http.attribute(KEPT_FORM, form);
  }

  static void download(Context http, Screen.Download file) {
    http.header("Content-Disposition", "attachment; filename=" + file.name())
        .contentType(file.type())
        .result(file.content());
  }

  void signIn(Context http, String next, boolean refused) {
    html(
        http,
        Layout.bare(
            "Sign in",
            form(
                    h1("Sign in"),
                    Ui.when(refused, () -> Ui.note(Ui.Tone.BAD, "That is not the token.")),
                    Controls.field(
                        "The site's token",
                        input()
                            .withType("password")
                            .withName("token")
                            .isRequired()
                            .isAutofocus()
                            .attr("autocomplete", "current-password")),
                    input().withType("hidden").withName("next").withValue(next),
                    button("Sign in").withClass("primary"))
                .withMethod("post")
                .withAction("/login")
                .withClass("card")));
  }

  void failure(Exception failure, Context http) {
    int status = statusOf(failure);
    if (status == 500) {
      LOG.error("{} failed", Texts.printable(http.path()), failure);
    }
    String reason =
        status == 500
            ? "an error in fabwatch; its log has the details"
            : Failures.describe(failure);
    http.status(status);
    if (Request.isApi(http.path())) {
      HttpServer.json(http, PublicJson.object().put("error", reason));
    } else if (status == 401) {
      signIn(
          http,
          http.method() != HandlerType.GET
              ? "/"
              : http.path() + (http.queryString() == null ? "" : "?" + http.queryString()),
          false);
    } else if (status == 403) {
      html(http, Layout.bare("Not allowed", Ui.card("Not allowed", p(sentence(reason)))));
    } else {
      Supplier<DomContent> kept = http.attribute(KEPT_FORM);
      DomContent form = kept == null ? each() : kept.get();
      boolean mistake = status != 404 && status < 500 && !form.render().isEmpty();
      String field = failure instanceof InvalidField invalid ? invalid.field() : null;
      page(
          http,
          mistake
              ? PageContent.still(
                  "That cannot be done", Controls.mistake(field, sentence(reason)), form)
              : errorPage(status, reason, status == 503 && http.method() == HandlerType.GET, form));
    }
  }

  private static int statusOf(Exception failure) {
    if (failure instanceof HttpResponseException refusal) {
      return refusal.getStatus();
    }
    if (failure instanceof BadInput || failure instanceof InvalidField) {
      return 400;
    }
    return failure instanceof IOException
            || failure instanceof UncheckedIOException
            || failure instanceof KafkaException
            || failure instanceof RegistryException
        ? 503
        : 500;
  }

  private static PageContent errorPage(
      int status, String reason, boolean retries, DomContent form) {
    String title =
        switch (status) {
          case 404 -> "Not found";
          case 503 -> "A server does not answer";
          case 500 -> "Something broke";
          default -> "That cannot be done";
        };
    String hint =
        retries ? " This page tries again by itself. Alerts do not depend on Elasticsearch." : "";
    DomContent card =
        section(
                Ui.empty(title, sentence(reason) + hint),
                div(
                        a("Overview").withHref("/").withClass("button"),
                        a("Incidents").withHref("/incidents").withClass("button"))
                    .withClass("row centred"))
            .withId("failure")
            .withClass("card")
            .attr("role", "alert");
    return retries ? new PageContent(title, form, card) : PageContent.still(title, card, form);
  }

  private static String sentence(String reason) {
    return reason.substring(0, 1).toUpperCase(Locale.ROOT) + reason.substring(1) + ".";
  }

  private static void html(Context http, String document) {
    http.contentType("text/html; charset=utf-8").result(document.getBytes(UTF_8));
  }
}
