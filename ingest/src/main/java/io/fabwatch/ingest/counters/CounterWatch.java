package io.fabwatch.ingest.counters;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The stateful half of reading counters: the lines of snapshots in, reports of ports out. */
public final class CounterWatch {
  /** How long a port that is in no snapshot is remembered. */
  public static final Duration MEMORY = Duration.ofDays(3);

  /** Shorter than {@link #MEMORY}, so that a port which was forgotten does not pass for new. */
  private static final Duration LONGEST_PAUSE = Duration.ofDays(2);

  /** An unchanged port is stored again after this long, and before twice as long. */
  private static final Duration REFRESH = Duration.ofMinutes(15);

  private static final int MOST_AT_HAND = 200_000;

  /** Each port's last stored sample, since reading its row costs more than the rest of its line. */
  private final Map<String, CounterSample> latest = new HashMap<>();

  private final Table<PortHistory> ports;
  private final Table<SnapshotState> snapshots;
  private final CounterLimits limits;
  private final Consumer<CounterReport> reports;

  public CounterWatch(
      Table<PortHistory> ports,
      Table<SnapshotState> snapshots,
      CounterLimits limits,
      Consumer<CounterReport> reports) {
    this.ports = ports;
    this.snapshots = snapshots;
    this.limits = limits;
    this.reports = reports;
  }

  public void accept(CounterLine line, Instant now) {
    if (CollectorLine.isOne(line.text())) {
      ofNode(line, CollectorLine.parse(line.text()), now);
    } else {
      ofFabric(line, now);
    }
  }

  private void ofNode(CounterLine line, CollectorLine own, Instant now) {
    String number = Integer.toString(own.port());
    sample(
        Keys.of(line.cluster(), own.node(), own.device(), number, own.boot()),
        CounterReport.port(CounterReport.node(own.node() + " " + own.device(), false), own.port()),
        line,
        new CounterSample(line.time(), own.values(), own.restarts(), false),
        Stream.of(PortCounter.values())
            .filter(counter -> own.values().getOrDefault(counter.file, 0L) == counter.ceiling)
            .toList(),
        now);
  }

  private void ofFabric(CounterLine line, Instant now) {
    String file = requireNonNullElse(line.file(), "");
    String reading = snapshotKey("reading", line, file);
    SnapshotState state = requireNonNullElse(snapshots.get(reading), SnapshotState.EMPTY);
    if (state.port() == null && IbQueryErrors.isLink(line.text())) {
      return;
    }
    IbQueryErrors.Line read = IbQueryErrors.parse(line.text());
    if (read instanceof IbQueryErrors.Node node) {
      snapshots.put(
          reading, state.at(CounterReport.node(node.description(), node.isSwitch()), null, now));
    } else if (read instanceof IbQueryErrors.Port port && state.node() != null) {
      snapshots.put(reading, port(line, port, state.node(), state, now));
    } else if (read instanceof IbQueryErrors.Link link && state.port() != null) {
      link(state.port(), link);
    } else if (read instanceof IbQueryErrors.Checked checked) {
      snapshots.put(reading, state.checked(checked.ports(), line.time(), now));
    } else if (read instanceof IbQueryErrors.Failures) {
      snapshots.put(reading, state.checked(0, line.time(), now));
    } else if (read instanceof IbQueryErrors.End) {
      snapshots.remove(reading);
      end(snapshotKey("ended", line, CounterLines.withoutTime(file)), state, now);
    }
  }

  private SnapshotState port(
      CounterLine line, IbQueryErrors.Port port, String node, SnapshotState state, Instant now) {
    String key = Keys.of(line.cluster(), port.guid(), Integer.toString(port.number()));
    CounterSample sample = new CounterSample(line.time(), port.values(), List.of(), false);
    CounterSample last = latest.get(key);
    if (last != null && sample.repeats(last, refreshOf(key))) {
      return state.at(node, null, now); // Nearly every line of a snapshot ends here.
    }
    boolean isNew = ports.get(key) == null;
    String name = CounterReport.port(node + " GUID " + port.guid(), port.number());
    sample(key, name, line, sample, port.saturated(), now);
    if (last != null || latest.size() < MOST_AT_HAND) {
      latest.put(key, requireNonNull(ports.get(key)).latest());
    }
    SnapshotState next = state.at(node, key, now);
    return isNew
            && Stream.of(PortCounter.values())
                .anyMatch(each -> sample.value(each) > limits.of(each))
        ? next.with(new SnapshotState.NewPort(key, name, line))
        : next;
  }

  /** The line of its own port is missing if that port is only congested. */
  private void link(String key, IbQueryErrors.Link link) {
    PortHistory history = key.endsWith("|" + link.number() + "|") ? ports.get(key) : null;
    String peer =
        CounterReport.port(
            "\"" + link.peerDescription() + "\" GUID " + link.peerGuid(), link.peerNumber());
    if (history != null && !peer.equals(history.peer())) {
      ports.put(key, history.linkedTo(peer));
    }
  }

  /**
   * A port that the last snapshot did not list either had no errors, or was not reached. It was the
   * first if that snapshot got answers from as many ports as this one.
   */
  private void end(String key, SnapshotState state, Instant now) {
    SnapshotState last = snapshots.get(key);
    if (last != null && !last.time().isBefore(state.time())) {
      return;
    }
    snapshots.put(key, state.withoutPorts());
    if (last == null
        || last.checked() == 0
        || last.checked() != state.checked()
        || last.time().plus(LONGEST_PAUSE).isBefore(state.time())) {
      return;
    }
    CounterSample zero = new CounterSample(last.time(), Map.of(), List.of(), false);
    for (SnapshotState.NewPort port : state.newPorts()) {
      PortHistory history = ports.get(port.key());
      if (history != null && history.samples().get(0).time().isAfter(last.time())) {
        sample(port.key(), port.name(), port.line(), zero, List.of(), now);
      }
    }
  }

  private void sample(
      String key,
      String name,
      CounterLine line,
      CounterSample sample,
      List<PortCounter> saturated,
      Instant now) {
    PortHistory history = requireNonNullElse(ports.get(key), PortHistory.EMPTY);
    if (!history.isNews(sample, refreshOf(key))) {
      return;
    }
    ports.put(
        key,
        history.with(
            sample,
            limits,
            now,
            excess -> reports.accept(CounterReport.of(excess, name, history.peer(), line))));
    for (PortCounter counter : saturated) {
      if (!history.hasShown(counter, counter.ceiling)) {
        reports.accept(CounterReport.saturated(counter, name, line));
      }
    }
  }

  /** Each port has its own, so that a whole fabric is not stored again at once. */
  private static Duration refreshOf(String key) {
    return REFRESH.plusSeconds(Math.floorMod(key.hashCode(), REFRESH.toSeconds()));
  }

  private static String snapshotKey(String kind, CounterLine line, String file) {
    return Keys.of(kind, line.cluster(), requireNonNullElse(line.host(), ""), file);
  }
}
