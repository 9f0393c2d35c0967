package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.hooks.DrainStop;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.hook.HookRun.Outcome;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Shows what the hooks do, in the metrics and the log. */
final class HookMeters {
  private static final Logger LOG = LoggerFactory.getLogger(HookDispatcher.class);
  private static final List<Outcome> COUNTED =
      List.of(Outcome.SKIPPED, Outcome.DRY_RUN, Outcome.DONE, Outcome.FAILED, Outcome.WITHHELD);

  private final MeterRegistry registry;
  private DrainStop stop = new DrainStop();
  private volatile int withheld;
  private volatile boolean leading;

  HookMeters(MeterRegistry registry) {
    this.registry = registry;
    // From zero, or Prometheus would see no increase at the first failure.
    Words.constants(HookRun.Hook.class)
        .forEach(hook -> COUNTED.forEach(outcome -> counter(hook, outcome)));
    Gauge.builder("fabwatch.hooks.active", () -> leading ? 1 : 0)
        .description("1 in the process that runs the hooks")
        .register(registry);
    Gauge.builder("fabwatch.hooks.withheld", () -> leading ? withheld : 0)
        .description("Drains that wait for a person. Draining is stopped while there are any")
        .register(registry);
  }

  void leading(boolean now) {
    leading = now;
    if (!now) {
      stop = new DrainStop();
      withheld = 0;
    }
  }

  /** Takes each record of the hooks topic. */
  void read(HookRun run) {
    stop.read(run);
    withheld = stop.withheldCount();
  }

  /** Takes what this process has saved. */
  void decided(HookRun run) {
    Outcome outcome = run.outcome();
    if (COUNTED.contains(outcome)) {
      counter(run.hook(), outcome).increment();
      LOG.atLevel(
              outcome == Outcome.FAILED || outcome == Outcome.WITHHELD ? Level.WARN : Level.INFO)
          .log(
              "{} {} for incident {}: {}: {}",
              Words.of(run.hook()),
              Texts.printable(run.target()),
              run.incident(),
              Words.of(outcome),
              Texts.printable(run.detail()));
    }
  }

  private Counter counter(HookRun.Hook hook, Outcome outcome) {
    return registry.counter(
        "fabwatch.hooks.runs", "hook", Words.of(hook), "outcome", Words.of(outcome));
  }
}
