package io.fabwatch.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.kafka.clients.NodeApiVersions;
import org.apache.kafka.common.protocol.ApiKeys;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers of brokers that are older than the one which the tests run. */
class BrokerVersionTest {
  @ParameterizedTest
  @CsvSource({"2, FAIL", "3, OK"})
  void theTransactionalCommitOfKafka25IsNeeded(short newest, CheckResult.Status status) {
    var versions = NodeApiVersions.create(ApiKeys.TXN_OFFSET_COMMIT.id, (short) 0, newest);

    assertThat(BrokerVersion.of("broker 1", versions))
        .returns(status, CheckResult::status)
        .satisfies(result -> assertThat(result.detail()).contains("Kafka 2.5"));
  }
}
