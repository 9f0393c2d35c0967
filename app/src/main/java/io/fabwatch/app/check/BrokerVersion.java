package io.fabwatch.app.check;

import org.apache.kafka.clients.NodeApiVersions;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeFeaturesOptions;
import org.apache.kafka.clients.admin.internals.InternalDescribeFeaturesResult;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.message.ApiVersionsResponseData.ApiVersion;
import org.apache.kafka.common.protocol.ApiKeys;

/** Whether a broker is recent enough. It tells the requests that it takes, not its release. */
final class BrokerVersion {
  /** Came with Kafka 2.5. Exactly-once processing commits its offsets with it. */
  private static final int TRANSACTIONAL_COMMIT = 3;

  private BrokerVersion() {}

  static CheckResult of(Admin admin, Node broker) {
    // The public result leaves the versions out.
    InternalDescribeFeaturesResult features =
        (InternalDescribeFeaturesResult)
            admin.describeFeatures(new DescribeFeaturesOptions().nodeId(broker.id()));
    return of("broker " + broker.id(), AdminResults.await(features.nodeApiVersions()));
  }

  static CheckResult of(String broker, NodeApiVersions versions) {
    ApiVersion commit = versions.apiVersion(ApiKeys.TXN_OFFSET_COMMIT);
    return commit != null && commit.maxVersion() >= TRANSACTIONAL_COMMIT
        ? CheckResult.ok(broker, "has the transactions of Kafka 2.5 or later")
        : CheckResult.failure(
            broker,
            "lacks the transactions of Kafka 2.5, which exactly-once processing needs",
            "upgrade the brokers to 2.5 or later");
  }
}
