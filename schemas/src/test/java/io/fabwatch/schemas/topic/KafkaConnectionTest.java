package io.fabwatch.schemas.topic;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.metrics.JmxReporter;
import org.junit.jupiter.api.Test;

class KafkaConnectionTest {
  private static final String IN_FLIGHT = ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION;

  /** A producer shows its settings only to its plugins. */
  public static final class SettingsReporter extends JmxReporter {
    static Map<String, ?> seen;

    @Override
    public void configure(Map<String, ?> settings) {
      seen = settings;
    }
  }

  @Test
  void noBatchCanOvertakeOneThatIsRetried() throws IOException {
    assertThat(inFlight(Map.of())).isEqualTo("1");
  }

  @Test
  void aSiteMayAllowMoreRequestsInFlight() throws IOException {
    assertThat(inFlight(Map.of(IN_FLIGHT, "5"))).isEqualTo("5");
  }

  private static String inFlight(Map<String, String> site) throws IOException {
    try (var silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      var client = new HashMap<>(site);
      client.put("bootstrap.servers", "127.0.0.1:" + silent.getLocalPort());
      client.put("request.timeout.ms", "100");
      client.put("metric.reporters", SettingsReporter.class.getName());
      new KafkaConnection(client, "fabwatch", new AvroCodec(AvroSchemas.PUBLIC, null))
          .producer()
          .close(Duration.ZERO);
      return String.valueOf(SettingsReporter.seen.get(IN_FLIGHT));
    }
  }
}
