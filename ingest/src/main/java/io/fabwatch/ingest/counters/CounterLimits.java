package io.fabwatch.ingest.counters;

import java.util.Map;

/**
 * The most by which each counter may rise in an hour.
 *
 * @param own the site's, by the counters' names in sysfs
 */
public record CounterLimits(Map<String, Long> own) {
  long of(PortCounter counter) {
    return own.getOrDefault(counter.file, counter.defaultLimit);
  }
}
