package io.fabwatch.core.incident;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the catalogue adds to a verdict. */
public interface Advice {
  /** The next step for a kind of message. */
  Optional<String> on(String signature, @Nullable String code);

  List<BurstRule> burstRules();
}
