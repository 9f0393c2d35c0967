package io.fabwatch.parse;

import java.util.Set;

/** The names of captured groups that mean something to the parser. Others become details. */
final class Field {
  static final String CODE = "code";
  static final String HOST = "host";
  static final String RANK = "rank";
  static final String JOB = "job";
  static final String STEP = "step";
  static final String DEVICE = "device";
  static final String PEER = "peer";
  static final String COUNT = "count";
  static final String TIME = "time";
  static final String PID = "pid";

  /** The host in a syslog prefix, which, like a shipper's, need not be the reporter. */
  static final String LOGGER = "logger";

  /** The job that a shipper's record or the file's name gives, which no line overrides. */
  static final String RECORD_JOB = "record_job";

  /** The job that nearby lines of the source name. */
  static final String NEARBY_JOB = "nearby_job";

  static final Set<String> NOT_DETAILS =
      Set.of(
          CODE, HOST, RANK, JOB, STEP, DEVICE, PEER, COUNT, TIME, LOGGER, RECORD_JOB, NEARBY_JOB);

  private Field() {}
}
