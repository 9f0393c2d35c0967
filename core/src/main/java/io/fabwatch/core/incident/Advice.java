package io.fabwatch.core.incident;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the catalogue adds to a verdict. */
public interface Advice {
  /** The next step for a kind of message. */
  Optional<String> on(String signature, @Nullable String code);

  /** What a kind of message means, in a sentence or two. */
  default Optional<String> meaning(String signature) {
    return Optional.empty();
  }

  /** Whether only the general form of the message is known, so that its advice is general too. */
  default boolean isGeneric(String signature) {
    return false;
  }

  List<BurstRule> burstRules();
}
