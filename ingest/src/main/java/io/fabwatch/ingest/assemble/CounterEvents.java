package io.fabwatch.ingest.assemble;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.counters.CounterLimits;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.counters.CounterReport;
import io.fabwatch.ingest.counters.CounterWatch;
import io.fabwatch.ingest.counters.PortHistory;
import io.fabwatch.ingest.counters.SnapshotState;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ReceivedLine;
import java.time.Instant;
import java.util.List;

/** The lines of counter snapshots in, events out. */
public final class CounterEvents {
  private final LineMatcher matcher;
  private final ParseOutput output;
  private final CounterWatch watch;

  public CounterEvents(
      Table<PortHistory> ports,
      Table<SnapshotState> snapshots,
      CounterLimits limits,
      LineMatcher matcher,
      ParseOutput output) {
    this.matcher = matcher;
    this.output = output;
    watch = new CounterWatch(ports, snapshots, limits, this::emit);
  }

  public void accept(CounterLine line, Instant now) {
    watch.accept(line, now);
    output.lines(LineOutcome.MATCHED, 1);
  }

  private void emit(CounterReport report) {
    CounterLine cause = report.cause();
    Instant time = report.time();
    LogLine line =
        new LogLine(time, cause.cluster(), null, cause.file(), null, null, null, report.text());
    for (MatchedLine matched :
        matcher.match(
            new ReceivedLine(line, 0, time.toEpochMilli(), time, null, cause.number(), true))) {
      EventFactory.toEvent(List.of(matched.at(time, cause.timeSource()))).ifPresent(output::event);
    }
  }
}
