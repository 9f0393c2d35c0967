package io.fabwatch.console.html;

import static j2html.TagCreator.tag;

import j2html.tags.DomContent;

/** Line drawings on a grid of 16 by 16. */
public enum Icon {
  LOGO("M1 8h3l2-5.5 4 11 2-5.5h3"),
  OVERVIEW("M2 2h5v6H2zM9 2h5v3H9zM9 7h5v7H9zM2 10h5v4H2z"),
  INCIDENTS("M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1"),
  EVENTS("M2 3.5h12M2 6.5h8M2 9.5h12M2 12.5h6"),
  FABRIC("M2 2h4v3H2zM10 2h4v3h-4zM2 11h4v3H2zM10 11h4v3h-4zM4 5v6M12 5v6M4 5l8 6M12 5l-8 6"),
  COMPARE("M2 14h12M4.5 14V3M11.5 14V9M8 14V6"),
  REPORT("M8 2a6 6 0 106 6H8zM10.5 1.8v3.7h3.7a6 6 0 00-3.7-3.7z"),
  LEMONS("M2 3h12v4H2zM2 9h12v4H2zM4.5 5h.1M4.5 11h.1"),
  REPAIRS("M10 2a4 4 0 0 0-3.6 5.6L2 12l2 2 4.4-4.4A4 4 0 0 0 14 6l-2.5 1.5-2-1-.5-2z"),
  DRAINS("M8 2v6M4.5 4.2a5.5 5.5 0 107 0"),
  MAINTENANCE("M2 3.5h12V14H2zM2 7h12M5 2v3M11 2v3"),
  ANALYZE("M4 1.5h5.5l3 3v10H4zM6.5 8h4M6.5 11h4"),
  THEME("M8 2a6 6 0 100 12A6 6 0 008 2zM8 2v12M8 5h5M8 8h6M8 11h5");

  private final String path;

  Icon(String path) {
    this.path = path;
  }

  public DomContent draw() {
    return tag("svg")
        .withClass("icon")
        .attr("viewBox", "0 0 16 16")
        .attr("aria-hidden", "true")
        .with(tag("path").attr("d", path));
  }
}
