package io.fabwatch.ingest.rules;

import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.BurstRule;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The catalogue that is in force. A process that runs for long replaces it when the rules change.
 */
public final class CurrentCatalogue implements Supplier<Catalogue>, Advice {
  private volatile Catalogue catalogue;

  public CurrentCatalogue(Catalogue first) {
    catalogue = first;
  }

  @Override
  public Catalogue get() {
    return catalogue;
  }

  public void replace(Catalogue next) {
    catalogue = next;
  }

  @Override
  public Optional<String> on(String signature, @Nullable String code) {
    return catalogue.on(signature, code);
  }

  @Override
  public Optional<String> meaning(String signature) {
    return catalogue.meaning(signature);
  }

  @Override
  public boolean isGeneric(String signature) {
    return catalogue.isGeneric(signature);
  }

  @Override
  public List<BurstRule> burstRules() {
    return catalogue.burstRules();
  }
}
