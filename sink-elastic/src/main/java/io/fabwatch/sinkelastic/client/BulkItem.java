package io.fabwatch.sinkelastic.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.backfill.BackfillDocument;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Ids;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * One item of a bulk request: a whole document, or its deletion.
 *
 * @param lines the item as the bulk API takes it
 * @param origin the record that it came from, for its dead letter
 */
public record BulkItem(
    Topic kind,
    String index,
    String id,
    long version,
    ByteBuffer lines,
    ConsumerRecord<byte[], byte[]> origin) {

  /** Added to a finished job's version, since Slurm can deliver a start after its finish. */
  private static final long FINISHED = 1L << 50;

  /** Of their records with one id the first stands, so their versions fall as offsets rise. */
  private static final Set<Topic> APPEND_ONLY = Set.of(Topic.ACTIONS, Topic.REPAIRS);

  private static final long FIRST = 1L << 50;

  private static final Set<Topic> DELETABLE =
      Set.of(Topic.INCIDENTS, Topic.INVENTORY, Topic.MAINTENANCE);

  /**
   * The write for a record; empty if it needs none. The record's timestamp is the document's
   * version, so a replayed or overtaken write cannot undo a newer one.
   */
  public static Optional<BulkItem> of(
      Topic topic, ConsumerRecord<byte[], byte[]> record, AvroCodec codec, Indices indices) {
    long stamp = Math.max(0, record.timestamp());
    if (record.value() != null) {
      Object value = codec.read(record, topic.type());
      long version = APPEND_ONLY.contains(topic) ? FIRST - record.offset() : rank(value) + stamp;
      return Optional.of(indexing(indices, topic, Documents.of(value), version, record));
    }
    if (DELETABLE.contains(topic) && record.key() != null) {
      String key = new String(record.key(), UTF_8);
      return Optional.of(
          deleting(
              indices, topic, topic == Topic.INVENTORY ? Ids.digest(key) : key, stamp, record));
    }
    return Optional.empty();
  }

  /** A backfill's version says how full the document is, and is far below any live timestamp. */
  public static BulkItem of(
      BackfillDocument finished, ConsumerRecord<byte[], byte[]> record, Indices live) {
    Indices indices = finished.rebuild() ? live.rebuilt(finished.run()) : live;
    Object value = finished.document();
    if (value instanceof Incident incident) {
      return indexing(
          indices, Topic.INCIDENTS, Documents.backfilled(incident, finished.run()), 0, record);
    }
    Documents.Document document = Documents.of(value);
    if (value instanceof Event event) {
      int known = (event.job() == null ? 0 : 1) + (event.labels().isEmpty() ? 0 : 1);
      return indexing(indices, Topic.EVENTS, document, known, record);
    }
    return value instanceof Rollup rollup
        ? indexing(indices, Topic.ROLLUPS, document, Math.max(0, rollup.count()), record)
        : indexing(indices, Topic.JOBS, document, rank(value), record);
  }

  public static BulkItem indexing(
      Indices indices,
      Topic topic,
      Documents.Document document,
      long version,
      ConsumerRecord<byte[], byte[]> origin) {
    return item(indices, topic, document.id(), document.source(), version, origin);
  }

  public static BulkItem deleting(
      Indices indices,
      Topic topic,
      String id,
      long version,
      ConsumerRecord<byte[], byte[]> origin) {
    return item(indices, topic, id, null, version, origin);
  }

  /** An item as the bulk API takes it; with no source, a deletion. */
  public static byte[] lines(String index, String id, long version, @Nullable JsonNode source) {
    ByteArrayBuilder bytes = new ByteArrayBuilder(2048);
    try (JsonGenerator json =
        ElasticClient.JSON.createGenerator(bytes).setRootValueSeparator(null)) {
      json.writeStartObject();
      json.writeObjectFieldStart(source == null ? "delete" : "index");
      json.writeStringField("_index", index);
      json.writeStringField("_id", id);
      json.writeNumberField("version", version);
      json.writeStringField("version_type", "external_gte");
      json.writeEndObject();
      json.writeEndObject();
      json.writeRaw('\n');
      if (source != null) {
        json.writeTree(source);
        json.writeRaw('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static BulkItem item(
      Indices indices,
      Topic topic,
      String id,
      @Nullable JsonNode source,
      long version,
      ConsumerRecord<byte[], byte[]> origin) {
    // A longer id would fail the whole request, not the item.
    if (id.length() > 100) {
      throw new IllegalArgumentException("the id is too long");
    }
    // By the record's own clock, so that a replay picks the same index.
    String index = indices.of(topic, id, Instant.ofEpochMilli(origin.timestamp()));
    return new BulkItem(
        topic, index, id, version, ByteBuffer.wrap(lines(index, id, version, source)), origin);
  }

  private static long rank(Object value) {
    return value instanceof Job job && job.end() != null ? FINISHED : 0;
  }

  public TopicPartition partition() {
    return new TopicPartition(origin.topic(), origin.partition());
  }

  public BulkItem newer(BulkItem later) {
    return later.version >= version ? later : this;
  }
}
