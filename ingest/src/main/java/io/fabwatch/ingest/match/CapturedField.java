package io.fabwatch.ingest.match;

import java.util.Set;

/** The names of captured groups that mean something to the parser. Others become details. */
public final class CapturedField {
  public static final String CODE = "code";
  public static final String HOST = "host";
  public static final String RANK = "rank";
  public static final String JOB = "job";
  public static final String STEP = "step";
  public static final String DEVICE = "device";
  public static final String PEER = "peer";
  public static final String COUNT = "count";
  public static final String TIME = "time";
  public static final String PID = "pid";

  /** The host in a syslog prefix, which, like a shipper's, need not be the reporter. */
  static final String LOGGER = "logger";

  /** The job that a shipper's record or the file's name gives, which no line overrides. */
  public static final String RECORD_JOB = "record_job";

  /** The job that nearby lines of the source name. */
  public static final String NEARBY_JOB = "nearby_job";

  /** How many identical lines one stands for. No group of a pattern can have this name. */
  static final String COPIES = "line copies";

  public static final Set<String> NOT_DETAILS =
      Set.of(
          CODE,
          HOST,
          RANK,
          JOB,
          STEP,
          DEVICE,
          PEER,
          COUNT,
          TIME,
          LOGGER,
          RECORD_JOB,
          NEARBY_JOB,
          COPIES);

  private CapturedField() {}
}
