package io.fabwatch.console.web;

import static j2html.TagCreator.each;

import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A page and its API route. The page is drawn from the very record that the API serves as JSON, so
 * the two cannot disagree.
 */
interface Screen<V> {
  List<String> parameters();

  V load(Request request) throws IOException;

  PageContent draw(V view, Request request);

  /**
   * The heading and the fields, which stay on the page if the request is mistaken or a server is
   * down.
   */
  default DomContent controls(Request request) {
    return each();
  }

  /** A file to save. */
  record Download(String name, String type, String content) {}

  /** The file that was asked for in place of the page, if one was. */
  default Optional<Download> download(V view, Request request) {
    return Optional.empty();
  }
}
