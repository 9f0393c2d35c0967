package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.text.Texts;
import io.fabwatch.streams.state.BufferedOutput;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs and counts what this process's tasks of one stage have set aside. */
public final class SetAsideMeter {
  private static final Logger LOG = LoggerFactory.getLogger(SetAsideMeter.class);

  private final Set<SetAside> tasks = ConcurrentHashMap.newKeySet();

  public SetAsideMeter(MeterRegistry meters, String kind) {
    Gauge.builder("fabwatch.set.aside", () -> tasks.stream().mapToInt(SetAside::count).sum())
        .tag("kind", kind)
        .description("Jobs or clusters that cannot be analyzed, because their verdict throws")
        .register(meters);
  }

  /** It is counted for as long as the task runs here. */
  SetAside of(BufferedOutput<?> task) {
    SetAside setAside =
        new SetAside(failure -> LOG.error(Texts.printable(failure.text()), failure.cause()));
    tasks.add(setAside);
    task.onClose(() -> tasks.remove(setAside));
    return setAside;
  }
}
