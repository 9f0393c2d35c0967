package io.fabwatch.ingest.match;

import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.CurrentCatalogue;
import io.fabwatch.ingest.text.Times;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Map;

/**
 * What a site tells the parser.
 *
 * @param cluster the cluster of records that name none
 * @param stackTimeout how long a message that has not ended waits for its next line
 * @param keepsErrorText whether an error in a program's own words keeps them, or only its kind
 * @param counterLimits the site's own limits on the hourly rise of port counters, by sysfs name
 */
public record ParseSettings(
    String cluster,
    Times times,
    FileNames fileNames,
    CurrentCatalogue rules,
    Duration stackTimeout,
    boolean keepsErrorText,
    Map<String, Long> counterLimits) {
  public static final String DEFAULT_CLUSTER = "default";
  public static final Duration DEFAULT_STACK_TIMEOUT = Duration.ofSeconds(5);

  public ParseSettings(
      String cluster,
      Times times,
      FileNames fileNames,
      Catalogue catalogue,
      Duration stackTimeout,
      boolean keepsErrorText) {
    this(
        cluster,
        times,
        fileNames,
        new CurrentCatalogue(catalogue),
        stackTimeout,
        keepsErrorText,
        Map.of());
  }

  /** The rules as they are now. What outlives a request or a file keeps {@link #rules} instead. */
  public Catalogue catalogue() {
    return rules.get();
  }

  public static ParseSettings defaults(Catalogue catalogue) {
    return new ParseSettings(
        DEFAULT_CLUSTER,
        new Times(ZoneOffset.UTC),
        FileNames.DEFAULT,
        catalogue,
        DEFAULT_STACK_TIMEOUT,
        false);
  }

  /** For an answer that goes only to the person who gave the logs. */
  public ParseSettings withErrorText() {
    return new ParseSettings(cluster, times, fileNames, rules, stackTimeout, true, counterLimits);
  }
}
