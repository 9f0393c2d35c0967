package io.fabwatch.core.event;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes and changes events by field name, so that a new field concerns only the code that sets it.
 */
public final class EventBuilder {
  private String id;
  private final String cluster;
  private Subject subject;
  private final String source;
  private long sequence;
  private boolean system;
  private @Nullable String file;
  private @Nullable Long line;
  private @Nullable Long lastLine;
  private Instant time;
  private TimeSource timeSource;
  private @Nullable Instant lineTime;
  private final EventClass eventClass;
  private final String signature;
  private @Nullable String code;
  private @Nullable String host;
  private @Nullable Integer rank;
  private @Nullable String job;
  private @Nullable String step;
  private @Nullable String device;
  private @Nullable String peer;
  private int count = 1;
  private String message;
  private Map<String, String> details = Map.of();
  private Map<String, String> labels = Map.of();

  /** One occurrence, of which nothing more is known yet. */
  public EventBuilder(
      String id,
      String cluster,
      Subject subject,
      String source,
      Instant time,
      TimeSource timeSource,
      EventClass eventClass,
      String signature,
      String message) {
    this.id = id;
    this.cluster = cluster;
    this.subject = subject;
    this.source = source;
    this.time = time;
    this.timeSource = timeSource;
    this.eventClass = eventClass;
    this.signature = signature;
    this.message = message;
  }

  /** Starts from a copy of an event. */
  public EventBuilder(Event event) {
    this(
        event.id(),
        event.cluster(),
        event.subject(),
        event.source(),
        event.time(),
        event.timeSource(),
        event.eventClass(),
        event.signature(),
        event.message());
    sequence = event.sequence();
    system = event.system();
    file = event.file();
    line = event.line();
    lastLine = event.lastLine();
    lineTime = event.lineTime();
    code = event.code();
    host = event.host();
    rank = event.rank();
    job = event.job();
    step = event.step();
    device = event.device();
    peer = event.peer();
    count = event.count();
    details = event.details();
    labels = event.labels();
  }

  public EventBuilder id(String id) {
    this.id = id;
    return this;
  }

  public EventBuilder subject(Subject subject) {
    this.subject = subject;
    return this;
  }

  public EventBuilder sequence(long sequence) {
    this.sequence = sequence;
    return this;
  }

  public EventBuilder system(boolean system) {
    this.system = system;
    return this;
  }

  public EventBuilder file(@Nullable String file) {
    this.file = file;
    return this;
  }

  public EventBuilder line(@Nullable Long line) {
    this.line = line;
    return this;
  }

  public EventBuilder lastLine(@Nullable Long lastLine) {
    this.lastLine = lastLine;
    return this;
  }

  public EventBuilder time(Instant time) {
    this.time = time;
    return this;
  }

  public EventBuilder timeSource(TimeSource timeSource) {
    this.timeSource = timeSource;
    return this;
  }

  public EventBuilder lineTime(@Nullable Instant lineTime) {
    this.lineTime = lineTime;
    return this;
  }

  public EventBuilder code(@Nullable String code) {
    this.code = code;
    return this;
  }

  public EventBuilder host(@Nullable String host) {
    this.host = host;
    return this;
  }

  public EventBuilder rank(@Nullable Integer rank) {
    this.rank = rank;
    return this;
  }

  public EventBuilder job(@Nullable String job) {
    this.job = job;
    return this;
  }

  public EventBuilder step(@Nullable String step) {
    this.step = step;
    return this;
  }

  public EventBuilder device(@Nullable String device) {
    this.device = device;
    return this;
  }

  public EventBuilder peer(@Nullable String peer) {
    this.peer = peer;
    return this;
  }

  public EventBuilder count(int count) {
    this.count = count;
    return this;
  }

  public EventBuilder message(String message) {
    this.message = message;
    return this;
  }

  public EventBuilder details(Map<String, String> details) {
    this.details = details;
    return this;
  }

  public EventBuilder labels(Map<String, String> labels) {
    this.labels = labels;
    return this;
  }

  public Event build() {
    return new Event(
        id,
        cluster,
        subject,
        source,
        sequence,
        system,
        file,
        line,
        lastLine,
        time,
        timeSource,
        lineTime,
        eventClass,
        signature,
        code,
        host,
        rank,
        job,
        step,
        device,
        peer,
        count,
        message,
        details,
        labels);
  }
}
