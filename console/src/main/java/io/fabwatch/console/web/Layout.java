package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.aside;
import static j2html.TagCreator.body;
import static j2html.TagCreator.button;
import static j2html.TagCreator.dd;
import static j2html.TagCreator.dialog;
import static j2html.TagCreator.div;
import static j2html.TagCreator.dt;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.input;
import static j2html.TagCreator.kbd;
import static j2html.TagCreator.link;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.script;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.title;

import io.fabwatch.console.html.Icon;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.http.ReadinessCheck;
import io.fabwatch.core.text.Texts;
import j2html.TagCreator;
import j2html.tags.DomContent;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What surrounds every page: navigation, search, the pipeline's lag and the keys. */
final class Layout {
  private record Section(String label, String path, Icon icon, String key) {}

  private static final List<Section> SECTIONS =
      List.of(
          new Section("Overview", "/", Icon.OVERVIEW, "o"),
          new Section("Incidents", "/incidents", Icon.INCIDENTS, "i"),
          new Section("Events", "/events", Icon.EVENTS, "e"),
          new Section("Fabric", "/fabric", Icon.FABRIC, "f"),
          new Section("Report", "/report", Icon.REPORT, "r"),
          new Section("Compare", "/compare", Icon.COMPARE, "c"),
          new Section("Lemons", "/nodes", Icon.LEMONS, "l"),
          new Section("Repairs", "/repairs", Icon.REPAIRS, "p"),
          new Section("Drains", "/hooks", Icon.DRAINS, "d"),
          new Section("Maintenance", "/maintenance", Icon.MAINTENANCE, "m"),
          new Section("Analyze a log", "/analyze", Icon.ANALYZE, "a"));

  private Layout() {}

  static String around(
      PageContent page, String path, DomContent status, List<String> clusters, boolean signedIn) {
    return document(
        page.title(),
        body(
                a("Skip to the content").withHref("#content").withClass("skip"),
                aside(
                        nav(
                            a(Icon.LOGO.draw(), text("fabwatch")).withHref("/").withClass("brand"),
                            each(SECTIONS, section -> entry(section, path))))
                    .withClass("sidebar"),
                header(
                        form(input()
                                .withType("search")
                                .withName("q")
                                .withId("find")
                                .withPlaceholder("Job, node, signature or words   /")
                                .attr("aria-label", "Search"))
                            .withAction("/find")
                            .attr("role", "search"),
                        status(status),
                        button("?")
                            .withType("button")
                            .withId("help")
                            .withClass("icon-button")
                            .attr("aria-label", "Keyboard shortcuts"),
                        Standalone.themeButton(),
                        Ui.when(
                            signedIn,
                            () ->
                                form(button("Sign out").withClass("small"))
                                    .withMethod("post")
                                    .withAction("/logout")),
                        p().withId("stale")
                            .withClass("note bad")
                            .attr("role", "alert")
                            .attr("hidden"))
                    .withClass("topbar"),
                main(
                        page.fixed(),
                        Ui.ifKnown(
                            page.live(), live -> div(live).withId("live").withClass("stack")))
                    .withId("content")
                    .withTabindex(-1),
                Controls.suggestions(Controls.CLUSTERS, clusters),
                keys())
            .withClass("console"));
  }

  /** For those who have not been let in. */
  static String bare(String title, DomContent... content) {
    return document(
        title,
        body(
            main(div(Icon.LOGO.draw(), text("fabwatch")).withClass("brand"))
                .with(content)
                .withClass("narrow")));
  }

  static DomContent status(DomContent badge) {
    return span(badge).withId("status");
  }

  static DomContent lag(@Nullable Duration lag) {
    return Ui.badge(
        lag == null ? "No heartbeat yet" : "Lag " + Viewer.length(lag),
        isFlowing(lag) ? Ui.Tone.GOOD : Ui.Tone.BAD);
  }

  /** Whether what is stored can be taken for the present. */
  static boolean isFlowing(@Nullable Duration lag) {
    return lag != null && lag.compareTo(ReadinessCheck.TOO_OLD) < 0;
  }

  private static String document(String title, DomContent body) {
    return TagCreator.document(
        html(
                head(
                    meta().withCharset("utf-8"),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    title(Texts.printable(title) + " · fabwatch"),
                    link().withRel("icon").withHref(StaticFiles.ICON.address()),
                    link().withRel("stylesheet").withHref(StaticFiles.STYLE.address()),
                    script().withSrc(StaticFiles.SCRIPT.address())),
                body)
            .withLang("en"));
  }

  private static DomContent entry(Section section, String path) {
    boolean current =
        path.equals(section.path())
            || (section.icon() == Icon.FABRIC && path.matches("/(?:links|switches)(?:/.*)?"))
            || (section.icon() == Icon.INCIDENTS && path.startsWith(section.path() + "/"));
    return a(section.icon().draw(), text(section.label()))
        .withHref(section.path())
        .withData("key", section.key())
        .condAttr(current, "aria-current", "page");
  }

  private static DomContent keys() {
    return dialog(
            header(h2("Keys"), form(button("Close").withClass("small")).withMethod("dialog")),
            Ui.facts(
                key("/", "Search"),
                key("j", "Next row"),
                key("k", "Previous row"),
                key("c", "Copy the advice"),
                key("t", "Light or dark"),
                each(SECTIONS, section -> key("g " + section.key(), section.label()))))
        .withId("keys")
        .withClass("card");
  }

  private static DomContent key(String keys, String action) {
    return each(dt(kbd(keys)), dd(action));
  }
}
