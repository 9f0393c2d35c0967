package io.fabwatch.sinkelastic.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ArrayNode;
import io.fabwatch.core.job.Job;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.function.Consumer;

/**
 * What history needs of a job, as one binary doc value. Elasticsearch returns that several times
 * faster than it filters a source, or reads as many separate fields.
 */
public final class PackedJob {
  public static final String FIELD = "packed";

  private PackedJob() {}

  /** A JSON array, so that later releases can append plain values to it. */
  static String of(Job job) {
    ArrayNode row =
        ElasticClient.JSON
            .createArrayNode()
            .add(job.cluster())
            .add(job.id())
            .add(job.rawId())
            .add(job.user())
            .add(job.partition())
            .add(job.start().toEpochMilli())
            .add(job.end() == null ? null : Long.valueOf(job.end().toEpochMilli()))
            .add(job.nodes());
    return Base64.getEncoder().encodeToString(row.toString().getBytes(UTF_8));
  }

  /**
   * The jobs of some values laid end to end, without their names, accounts, states and failed
   * nodes.
   */
  public static void forEach(byte[] rows, Consumer<Job> action) throws IOException {
    try (JsonParser row = ElasticClient.JSON.createParser(rows)) {
      for (JsonToken token = row.nextToken(); token != null; token = row.nextToken()) {
        if (token == JsonToken.START_ARRAY) {
          action.accept(read(row));
        }
      }
    }
  }

  private static Job read(JsonParser row) throws IOException {
    String cluster = row.nextTextValue();
    String id = row.nextTextValue();
    String rawId = row.nextTextValue();
    String user = row.nextTextValue();
    String partition = row.nextTextValue();
    Instant start = Instant.ofEpochMilli(row.nextLongValue(0));
    Instant end =
        row.nextToken() == JsonToken.VALUE_NULL ? null : Instant.ofEpochMilli(row.getLongValue());
    return new Job(
        cluster,
        id,
        rawId,
        null,
        user,
        null,
        partition,
        null,
        start,
        end,
        row.nextTextValue(),
        null);
  }
}
