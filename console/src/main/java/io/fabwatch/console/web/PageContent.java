package io.fabwatch.console.web;

import static j2html.TagCreator.each;

import j2html.tags.DomContent;
import org.jspecify.annotations.Nullable;

/**
 * What a screen puts in the layout.
 *
 * @param fixed headings and forms, which a refresh must leave alone
 * @param live the part that is kept up to date; null for none
 */
record PageContent(String title, DomContent fixed, @Nullable DomContent live) {
  static PageContent still(String title, DomContent... content) {
    return new PageContent(title, each(content), null);
  }

  /** This page with a note above its figures. */
  PageContent under(DomContent note) {
    return live == null
        ? new PageContent(title, each(note, fixed), null)
        : new PageContent(title, fixed, each(note, live));
  }
}
