package io.fabwatch.console.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.console.html.Assets;
import io.fabwatch.core.text.Ids;
import io.javalin.Javalin;

/**
 * The files that pages load. An address holds a digest, so a browser may keep its file for good.
 */
enum StaticFiles {
  STYLE("console.css", "text/css", Assets.STYLE),
  SCRIPT(
      "console.js",
      "text/javascript",
      Assets.PAGE_SCRIPT
          + Assets.read("live.js")
          + Assets.read("keys.js")
          + Assets.read("forms.js")
          + Assets.read("drop.js")),
  ICON("icon.svg", "image/svg+xml", Assets.read("icon.svg"));

  static final String FOLDER = "/static/";

  private final String name;
  private final String type;
  private final String content;
  private final String digest;

  StaticFiles(String name, String type, String content) {
    this.name = name;
    this.type = type;
    this.content = content;
    digest = Ids.digest(content);
  }

  String address() {
    return FOLDER + name + "?" + digest;
  }

  void mount(Javalin server) {
    server.get(
        FOLDER + name,
        http ->
            http.header("Cache-Control", "max-age=31536000, immutable")
                .contentType(type + "; charset=utf-8")
                .result(content.getBytes(UTF_8)));
  }
}
