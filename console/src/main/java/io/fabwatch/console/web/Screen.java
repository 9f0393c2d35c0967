package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static java.nio.charset.StandardCharsets.UTF_8;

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
  @SuppressWarnings("ArrayRecordComponent") // It is only ever written out.
  record Download(String name, String type, byte[] content) {
    Download(String name, String type, String text) {
      this(name, type + "; charset=utf-8", text.getBytes(UTF_8));
    }
  }

  /** The file that was asked for in place of the page, if one was. */
  default Optional<Download> download(V view, Request request) {
    return Optional.empty();
  }
}
