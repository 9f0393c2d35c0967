package io.fabwatch.sinkelastic.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.fabwatch.core.job.Job;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Base64;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

  /** A stored value with its job's account before it, as {@link #forEach} takes it. */
  public static byte[] withAccount(byte[] row, String account) {
    byte[] name = (TextNode.valueOf(account) + " ").getBytes(UTF_8);
    return ByteBuffer.allocate(name.length + row.length).put(name).put(row).array();
  }

  /** The jobs of some values laid end to end, without their names, states and failed nodes. */
  public static void forEach(byte[] rows, Consumer<Job> action) throws IOException {
    try (JsonParser row = ElasticClient.JSON.createParser(rows)) {
      String account = null;
      for (JsonToken token = row.nextToken(); token != null; token = row.nextToken()) {
        if (token == JsonToken.START_ARRAY) {
          action.accept(read(row, account));
          account = null;
        } else if (token == JsonToken.VALUE_STRING && row.getParsingContext().inRoot()) {
          account = row.getText();
        }
      }
    }
  }

  private static Job read(JsonParser row, @Nullable String account) throws IOException {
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
        account,
        partition,
        null,
        start,
        end,
        row.nextTextValue(),
        null);
  }
}
