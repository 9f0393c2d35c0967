package io.fabwatch.streams.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.correlation.SupersededIncident;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
  private final List<Bundle> bundles = new ArrayList<>();

  /** State that was written before there were bundles, and job records, go by Kafka's choice. */
  @ParameterizedTest
  @ValueSource(ints = {1, 4, 7})
  void recordsKeepTheirOrderAndGoWhereKafkaWouldSendThem(int partitions) {
    var packer = new Bundle.Packer(partitions, bundles::add);
    var sent =
        IntStream.range(0, 5000)
            .mapToObj(i -> new SupersededIncident("é" + i % 50, "id " + i))
            .toList();
    sent.forEach(record -> packer.add(record.cluster(), record));
    assertThat(bundles).as("full bundles do not wait").isNotEmpty();
    packer.flush();

    var received = new HashMap<Integer, List<Object>>();
    for (var bundle : bundles) {
      var read = StateSchemas.CODEC.read(StateSchemas.CODEC.write("", bundle), Bundle.class);
      read.forEach(received.computeIfAbsent(read.to(), to -> new ArrayList<>())::add);
    }
    assertThat(received)
        .isEqualTo(
            sent.stream()
                .collect(
                    groupingBy(
                        record ->
                            BuiltInPartitioner.partitionForKey(
                                record.cluster().getBytes(UTF_8), partitions))));
  }
}
