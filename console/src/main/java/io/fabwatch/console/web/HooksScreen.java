package io.fabwatch.console.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.hook.HookLog;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.json.PublicJson;
import j2html.tags.DomContent;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** What the site's hooks did, and the form that resumes draining. It reads from Kafka. */
record HooksScreen(HookLog log) implements Screen<HooksScreen.View> {
  static final List<String> RESUME_FIELDS = List.of("author");

  private static final String TITLE = "Drains and notices";
  private static final int SHOWN = 500;

  record View(HookLog.Recent recent) {
    @JsonValue
    JsonNode json() {
      return PublicJson.of(recent);
    }
  }

  @Override
  public List<String> parameters() {
    return List.of("last", "cluster");
  }

  @Override
  public View load(Request request) {
    Duration last =
        requireNonNullElse(
            request.read("last", Times.DURATION_FORM, Times::duration), Duration.ofDays(1));
    return new View(log.since(request.now().minus(last), request.text("cluster")));
  }

  /** Returns the drains that were withheld. */
  HookLog.Recent resume(Request form) {
    String author = form.user() != null ? form.user() : form.text("author");
    if (author == null) {
      throw new BadInput("resuming needs an 'author'");
    }
    return new HookLog.Recent(false, log.resume(author));
  }

  @Override
  public PageContent draw(View view, Request request) {
    // What needs a person comes first, so that a flood of others cannot push it off the page.
    List<HookRun> runs =
        view.recent().runs().stream()
            .sorted(
                Comparator.comparing((HookRun run) -> toneOf(run) != Ui.Tone.BAD)
                    .thenComparing(HookRun.OLDEST_FIRST.reversed()))
            .limit(SHOWN)
            .toList();
    int all = view.recent().runs().size();
    return PageContent.still(
        TITLE,
        h1(TITLE),
        Ui.when(view.recent().stopped(), () -> resuming(request)),
        Ui.cardWith(
            "In the last " + requireNonNullElse(request.text("last"), "24h"),
            Ui.when(runs.size() < all, () -> Ui.muted(SHOWN + " of " + Ui.number(all))),
            runs.isEmpty()
                ? Ui.empty(
                    "No hook has had anything to do",
                    "Nodes are drained only if `hooks.drain.command` is set, and owners are told only if `hooks.notify.command` is.")
                : Ui.table(
                    List.of("Time", "Hook", "Node or job", "Outcome", "Incident", "Detail"),
                    runs.stream().map(run -> row(run, request.viewer())).toList())));
  }

  private static DomContent resuming(Request request) {
    FormState state = new FormState(request.url().parameters(), request.user(), null);
    return form(
            Ui.note(
                Ui.Tone.BAD,
                "Draining has stopped at its budget. The withheld nodes are still in service, and resuming does not drain them."),
            div(state.authorField(), button("Resume draining").withClass("primary"))
                .withClass("fields"))
        .withMethod("post")
        .withAction("/hooks/resume")
        .withClass("card stack");
  }

  private static List<DomContent> row(HookRun run, Viewer anywhere) {
    Viewer viewer = anywhere.inCluster(run.cluster());
    return List.of(
        viewer.moment(run.time()),
        Panels.plain(Words.of(run.hook())),
        run.hook() == HookRun.Hook.DRAIN ? viewer.node(run.target()) : viewer.job(run.target()),
        Ui.badge(Words.of(run.outcome()), toneOf(run)),
        viewer.link("incident", Url.of("incidents", run.incident())),
        Panels.plain(run.detail()));
  }

  private static Ui.Tone toneOf(HookRun run) {
    if (run.outcome() == HookRun.Outcome.FAILED || run.outcome() == HookRun.Outcome.WITHHELD) {
      return Ui.Tone.BAD;
    }
    return run.outcome() == HookRun.Outcome.DONE ? Ui.Tone.GOOD : Ui.Tone.INFO;
  }
}
