package io.fabwatch.ingest.shipper;

import java.util.List;
import java.util.Locale;

/** A field of a log record, with the places where shippers' JSON has it, best first. */
enum RecordField {
  MESSAGE("message msg MESSAGE log fields/value fields/message"),
  TIME("@timestamp timestamp timereported ISODATE __REALTIME_TIMESTAMP"),
  CLUSTER("cluster fields/cluster tags/cluster"),
  HOST("host host/name host/hostname hostname HOST _HOSTNAME tags/host host.name"),
  FILE(
      "file log/file/path path FILE_NAME $!/metadata/filename tags/path log.file.path log.file.name"),
  OFFSET("offset log/offset $!/metadata/fileoffset"),
  JOB("job fields/job tags/job"),
  RANK("rank fields/rank tags/rank");

  /** Its name in a Kafka header, a Telegraf tag or an error. */
  final String key = name().toLowerCase(Locale.ROOT);

  private final String places;

  RecordField(String places) {
    this.places = places;
  }

  List<String> places() {
    return List.of(places.split(" "));
  }
}
