package io.fabwatch.alerts.paging;

import io.fabwatch.core.page.Page;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The pages, which incidents each stands for, and what has changed since they were last saved. */
final class PageIndex {
  private record Claim(Page.Route route, String incident) {}

  private final Map<String, Page> pages = new TreeMap<>();
  private final Map<Claim, String> claims = new HashMap<>();
  private final Set<String> changed = new TreeSet<>();

  PageIndex(Collection<Page> saved) {
    // An incident can be a member of several pages, and belongs to the one that lasted longest.
    saved.stream().sorted(Page.BY_END).forEach(this::put);
    changed.clear();
  }

  /** Oldest first, since an id starts with its time. */
  List<Page> all() {
    return List.copyOf(pages.values());
  }

  Optional<Page> find(String id) {
    return Optional.ofNullable(pages.get(id));
  }

  Optional<Page> standingFor(String incident, Page.Route route) {
    return Optional.ofNullable(claims.get(new Claim(route, incident))).flatMap(this::find);
  }

  /** Whether an incident belongs to this page, and has not moved to another. */
  boolean holds(Page page, String incident) {
    return page.id().equals(claims.get(new Claim(page.route(), incident)));
  }

  boolean mentions(String incident) {
    return Stream.of(Page.Route.values())
        .anyMatch(route -> claims.containsKey(new Claim(route, incident)));
  }

  void put(Page page) {
    Page old = pages.put(page.id(), page);
    if (page.equals(old)) {
      return;
    }
    changed.add(page.id());
    if (page.stands()) {
      // Members are only ever appended.
      page.members()
          .subList(old == null ? 0 : old.members().size(), page.members().size())
          .forEach(member -> claims.put(new Claim(page.route(), member), page.id()));
    } else {
      release(page);
    }
  }

  void remove(Page page) {
    pages.remove(page.id());
    changed.add(page.id());
    release(page);
  }

  Pager.Changes takeChanges() {
    Pager.Changes changes =
        new Pager.Changes(
            changed.stream().flatMap(id -> find(id).stream()).toList(),
            changed.stream().filter(id -> !pages.containsKey(id)).toList());
    changed.clear();
    return changes;
  }

  private void release(Page page) {
    page.members().forEach(member -> claims.remove(new Claim(page.route(), member), page.id()));
  }
}
