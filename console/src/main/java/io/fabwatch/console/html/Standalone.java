package io.fabwatch.console.html;

import static j2html.TagCreator.body;
import static j2html.TagCreator.button;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.span;
import static j2html.TagCreator.style;
import static j2html.TagCreator.text;
import static j2html.TagCreator.title;

import j2html.TagCreator;
import j2html.tags.DomContent;

/** A report as one file, which loads nothing and runs no script but its own. */
public final class Standalone {
  private static final String POLICY =
      "default-src 'none'; style-src 'sha256-"
          + Assets.sha256(Assets.STYLE)
          + "'; script-src 'sha256-"
          + Assets.sha256(Assets.PAGE_SCRIPT)
          + "'";

  private Standalone() {}

  public static String page(String title, DomContent... content) {
    return TagCreator.document(
        html(
                head(
                    meta().withCharset("utf-8"),
                    meta().attr("http-equiv", "Content-Security-Policy").withContent(POLICY),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    title(title + " · fabwatch"),
                    style().with(rawHtml(Assets.STYLE)),
                    script().with(rawHtml(Assets.PAGE_SCRIPT))),
                body(
                        header(
                                span(Icon.LOGO.draw(), text("fabwatch")).withClass("brand"),
                                themeButton())
                            .withClass("topbar"),
                        main(content))
                    .withClass("report"))
            .withLang("en"));
  }

  public static DomContent themeButton() {
    return button(Icon.THEME.draw())
        .withType("button")
        .withId("theme")
        .withClass("icon-button")
        .withTitle("Light or dark")
        .attr("aria-label", "Switch between light and dark");
  }
}
