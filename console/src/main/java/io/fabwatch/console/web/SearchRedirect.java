package io.fabwatch.console.web;

import io.fabwatch.console.fabric.FabricReader;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.ticket.JobAnswers;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.ingest.rules.CurrentCatalogue;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.FoundJob;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes what was typed in the search box to the page that is about it. */
record SearchRedirect(
    ConsoleQueries queries, FabricReader fabrics, JobAnswers jobs, CurrentCatalogue rules) {
  Url find(@Nullable String text) throws IOException {
    if (text == null) {
      return Url.of("events");
    }
    Optional<Signatures.Entry> signature = new Signatures(rules.get()).find(text);
    if (signature.isPresent()) {
      return Url.of("signatures", signature.get().name());
    }
    if (queries.incidents().byId(text).isPresent()) {
      return Url.of("incidents", text);
    }
    List<FoundJob> found = jobs.find(null, text);
    if (!found.isEmpty()) {
      // The page lists the others, but a path cannot be part of its address.
      return found.size() > 1 && !text.contains("/")
          ? Url.of("jobs", text)
          : Url.of("jobs", found.get(0).id())
              .with("cluster", text.contains("/") ? found.get(0).cluster() : null);
    }
    Viewer anyone = new Viewer(ZoneOffset.UTC, true, null);
    if (fabrics.clusterWithSwitch(text, Instant.now()).isPresent()) {
      return anyone.switchUrl(text);
    }
    Optional<Port> port = Port.parse(text).filter(end -> !end.name().contains(" "));
    if (port.isPresent()
        && fabrics.clusterOf(port.get().owner(), text, Instant.now()).isPresent()) {
      return anyone.linkUrl(text);
    }
    String host = Hosts.canonical(text);
    if (host != null
        && (queries.inventory().current().clusterOf(host).isPresent()
            || !queries.parts().clustersOfNode(host).isEmpty())) {
      return Url.of("nodes", host);
    }
    if (hasEvents(SearchFilter.ANY.withSignature(text)) && !text.contains("/")) {
      return Url.of("signatures", text);
    }
    IncidentQueries.Traits accused = new IncidentQueries.Traits(null, null, null, null, text, null);
    return queries.incidents().list(SearchFilter.ANY, accused, null, 1).total() > 0
        ? Url.of("incidents").with("suspect", text)
        : Url.of("events").with("q", text).with("last", "30d");
  }

  private boolean hasEvents(SearchFilter filter) throws IOException {
    return queries.events().list(filter, EventQueries.Traits.ANY, null, 1).total() > 0;
  }
}
