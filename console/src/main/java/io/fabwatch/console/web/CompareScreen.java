package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.datalist;
import static j2html.TagCreator.each;
import static j2html.TagCreator.option;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.report.ComparisonText;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.text.Texts;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.ComparisonRequest;
import io.fabwatch.history.History;
import io.fabwatch.history.InvalidComparison;
import io.fabwatch.history.KnownAttributes;
import io.fabwatch.history.Upgrades;
import io.fabwatch.ingest.text.BadInput;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** {@code compare}, with the inventory's upgrades to choose from. */
record CompareScreen(ConsoleQueries queries) implements Screen<CompareScreen.View> {
  private static final String TITLE = "Compare";
  private static final List<String> PARAMETERS = List.of("by", "before", "after", "at");

  /** A page has either a comparison, or a reason for none. */
  record View(
      @Nullable Comparison comparison,
      @Nullable InvalidComparison problem,
      List<ComparisonRequest> upgrades,
      Map<String, SortedSet<String>> attributes) {
    @JsonValue
    JsonNode json() {
      return HistoryJson.of(requireNonNull(comparison));
    }
  }

  @Override
  public List<String> parameters() {
    return Request.and(HistoryForm.FILTERS, PARAMETERS.toArray(String[]::new));
  }

  @Override
  public View load(Request request) throws IOException {
    List<Nic> inventory = request.isApi() ? List.of() : queries.inventory().current().rows();
    Map<String, SortedSet<String>> attributes = new KnownAttributes(inventory).withFewValues();
    try {
      ComparisonRequest comparisonRequest =
          new ComparisonRequest(
              request.text("by"),
              request.text("before"),
              request.text("after"),
              request.time("at"),
              HistoryForm.selection(request));
      try (StoredHistory history = queries.history()) {
        return new View(
            new History(history).compare(comparisonRequest, request.now()),
            null,
            List.of(),
            attributes);
      }
    } catch (InvalidComparison e) {
      if (request.isApi()) {
        throw new BadInput(e.withoutOptions());
      }
      return new View(
          null,
          Collections.disjoint(PARAMETERS, request.url().parameters().keySet()) ? null : e,
          Upgrades.in(inventory),
          attributes);
    }
  }

  @Override
  public DomContent controls(Request request) {
    return controls(request, false);
  }

  private static DomContent controls(Request request, boolean savable) {
    return each(
        HistoryForm.heading(TITLE, request, savable),
        Controls.filters(
            request,
            TITLE,
            Controls.typed(request, "Attribute, such as shs", "by", "attributes"),
            Controls.typed(request, "Before", "before", "values"),
            Controls.typed(request, "After; none for a baseline", "after", "values"),
            Controls.date(request, "Or around a date", "at")));
  }

  private static DomContent suggestions(Map<String, SortedSet<String>> attributes) {
    return each(
        Controls.suggestions("attributes", attributes.keySet()),
        datalist(
                each(
                    attributes.entrySet(),
                    attribute ->
                        each(
                            attribute.getValue(),
                            value -> option(attribute.getKey()).withValue(value))))
            .withId("values"));
  }

  @Override
  public PageContent draw(View view, Request request) {
    return PageContent.still(
        TITLE,
        controls(request, view.comparison() != null),
        suggestions(view.attributes()),
        Ui.ifKnown(
            view.problem(),
            problem ->
                Controls.mistake(
                    problem.field(), "Nothing was compared: " + problem.withoutOptions() + ".")),
        view.comparison() != null
            ? HistoryHtml.of(view.comparison())
            : Ui.card("Upgrades in the inventory", upgrades(view.upgrades())));
  }

  @Override
  public Optional<Download> download(View view, Request request) {
    return Optional.ofNullable(view.comparison())
        .flatMap(
            comparison ->
                HistoryForm.download(
                    request,
                    "compare",
                    () ->
                        Standalone.page(
                            new ComparisonText(comparison).title(), HistoryHtml.of(comparison)),
                    () -> HistoryCsv.of(comparison)));
  }

  private static DomContent upgrades(List<ComparisonRequest> upgrades) {
    if (upgrades.isEmpty()) {
      return Ui.empty(
          "No attribute of a node has changed",
          "Import the inventory with `valid_from` at each upgrade. Until then, give one value for a baseline, or a date.");
    }
    return Ui.table(
        List.of("Change", "Attribute", "Cluster"),
        upgrades.stream()
            .map(
                upgrade ->
                    List.of(
                        a(Texts.printable(upgrade.before() + " to " + upgrade.after()))
                            .withHref(
                                Url.of("compare")
                                    .with("by", upgrade.by())
                                    .with("before", upgrade.before())
                                    .with("after", upgrade.after())
                                    .with("cluster", upgrade.selection().cluster())
                                    .toString()),
                        Panels.plain(upgrade.by()),
                        Panels.plain(upgrade.selection().cluster())))
            .toList());
  }
}
