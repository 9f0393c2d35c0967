package io.fabwatch.streams.topology;

import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.ingest.rules.Catalogue;
import java.util.List;
import java.util.Set;

/** Stands in for a bug in a verdict, with a burst rule that no rules file could give. */
public final class BrokenCatalogue {
  private BrokenCatalogue() {}

  /** With this catalogue, the verdict on a job that prints {@code code} throws. */
  public static Catalogue at(String code, Catalogue sound) {
    var noWindow = new BurstRule("broken", Set.of(code), 1, null, false);
    return new Catalogue(sound.families(), sound.frames(), sound.tables(), List.of(noWindow));
  }
}
