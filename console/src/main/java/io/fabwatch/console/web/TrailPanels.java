package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.report.ActionText;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Texts;
import j2html.tags.DomContent;
import org.jspecify.annotations.Nullable;

/** What has been done about an incident or a part, as pages show it. */
record TrailPanels(Viewer viewer) {
  static final String ANCHOR = "trail";

  /** Where an incident stands now, for the top of its page. */
  DomContent standing(Incident incident, Trail trail) {
    return each(
        Ui.ifKnown(
            trail.latest(Action.Type.CORRECT).orElse(null), action -> note(Ui.Tone.WARN, action)),
        Ui.ifKnown(
            trail.resolutionOf(incident).or(trail::acknowledgement).orElse(null),
            action ->
                note(action.type() == Action.Type.RESOLVE ? Ui.Tone.GOOD : Ui.Tone.INFO, action)));
  }

  DomContent repaired(@Nullable Repair repair) {
    return Ui.ifKnown(
        repair, known -> note(Ui.Tone.GOOD, known.component() + " was repaired.", known));
  }

  DomContent didNotHold(@Nullable Repair repair) {
    return Ui.ifKnown(
        repair,
        known -> note(Ui.Tone.BAD, "The repair of " + known.component() + " did not hold.", known));
  }

  DomContent trail(Trail trail) {
    return Ui.when(
        !trail.actions().isEmpty(),
        () ->
            Ui.card(
                "Actions",
                ol(each(trail.actions(), this::entry)).withId(ANCHOR).withClass("trail")));
  }

  static DomContent written(String text) {
    return Ui.when(!text.isEmpty(), () -> p(Texts.printable(text)).withClass("written"));
  }

  private DomContent entry(Action action) {
    return li(
        div(
                strong(Panels.plain(ActionText.headline(action))),
                Panels.plain("by " + action.author()),
                viewer.moment(action.time()))
            .withClass("row"),
        written(action.text()));
  }

  private DomContent note(Ui.Tone tone, Action action) {
    return Ui.note(
        tone,
        strong(Panels.plain(ActionText.headline(action))),
        Panels.plain(" by " + action.author() + " at "),
        viewer.moment(action.time()));
  }

  private DomContent note(Ui.Tone tone, String headline, Repair repair) {
    return Ui.note(
        tone,
        strong(Panels.plain(headline)),
        text(" "),
        a("Repair").withHref("/repairs"),
        Panels.plain(" by " + repair.author() + " at "),
        viewer.moment(repair.time()),
        Panels.plain(repair.text().isEmpty() ? "" : ": " + Texts.cut(repair.text(), 300)));
  }
}
