package io.fabwatch.app.check;

import io.fabwatch.alerts.delivery.AlertDispatcher;
import io.fabwatch.alerts.delivery.HookDispatcher;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.HookConfig;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.text.Failures;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.sinkelastic.sink.Sink;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.MemberToRemove;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.TransactionalIdNotFoundException;
import org.apache.kafka.common.errors.UnknownMemberIdException;
import org.apache.kafka.common.errors.UnsupportedVersionException;
import org.apache.kafka.streams.StreamsConfig;

/** The connection to Kafka, the login, and the rights on topics, groups and transactional ids. */
record KafkaCheck(ServerConfig servers, Set<Role> roles, Consumer<CheckResult> report) {
  private static final int TIMEOUT_MILLIS = 20_000;

  void run() {
    KafkaConnection connection = servers.connection();
    List<BrokerPort> bootstrap =
        Stream.of(connection.servers().split(", ?")).map(BrokerPort::of).toList();
    if (!anyUsable(
        bootstrap,
        connection,
        "start the broker, open the firewall, or correct kafka.bootstrap.servers")) {
      return;
    }
    Map<String, Object> settings = new HashMap<>(connection.client());
    settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
    settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
    try (Admin admin = Admin.create(settings)) {
      Collection<Node> brokers = AdminResults.await(admin.describeCluster().nodes());
      report.accept(
          CheckResult.ok(
              "Kafka",
              "connected over "
                  + protocol(connection)
                  + " to a cluster of "
                  + Words.count(brokers.size(), "broker")));
      List<BrokerPort> others =
          brokers.stream()
              .map(node -> new BrokerPort(node.host(), node.port()))
              .filter(port -> !bootstrap.contains(port))
              .toList();
      List<CheckResult> faults =
          others.stream()
              .flatMap(
                  port ->
                      port
                          .fault(
                              usesTls(connection),
                              "make it reachable, or correct the broker's advertised.listeners")
                          .stream())
              .toList();
      faults.forEach(report);
      if (faults.isEmpty()) {
        brokers.forEach(broker -> report.accept(BrokerVersion.of(admin, broker)));
      }
      rights(admin, connection);
    } catch (KafkaException e) {
      report.accept(CheckResult.failure("Kafka", Failures.describe(e), remedy(e, connection)));
    }
  }

  static String grant(String operation, String resource) {
    return "kafka-acls.sh --add --allow-principal User:NAME --operation "
        + operation
        + " "
        + resource;
  }

  /** One bootstrap server is enough, so the others' faults are then only warnings. */
  private boolean anyUsable(List<BrokerPort> ports, KafkaConnection connection, String remedy) {
    List<CheckResult> faults =
        ports.stream().flatMap(port -> port.fault(usesTls(connection), remedy).stream()).toList();
    boolean usable = faults.size() < ports.size();
    faults.forEach(
        fault ->
            report.accept(
                usable
                    ? CheckResult.warning(fault.subject(), fault.detail(), fault.remedy())
                    : fault));
    return usable;
  }

  private void rights(Admin admin, KafkaConnection connection) {
    TopicCheck topics = new TopicCheck(admin);
    TopicPlan.all(servers).stream()
        .filter(plan -> !plan.internal() || roles.contains(Role.STREAMS))
        .map(topics::of)
        .forEach(report);
    if (roles.contains(Role.STREAMS)) {
      servers
          .jobcompTopics()
          .forEach(name -> report.accept(topics.ofForeign(name, ConfigKey.JOBCOMP_TOPICS)));
      servers
          .extraLogTopics()
          .forEach(name -> report.accept(topics.ofForeign(name, ConfigKey.EXTRA_LOG_TOPICS)));
      String id =
          servers.streams().properties(connection).getProperty(StreamsConfig.APPLICATION_ID_CONFIG);
      report.accept(group(admin, id));
      report.accept(transactions(admin, id + "-", true));
    }
    if (roles.contains(Role.SINK)) {
      report.accept(group(admin, Sink.group(connection)));
      report.accept(group(admin, Sink.backfillGroup(connection)));
    }
    if (roles.contains(Role.ALERTS)) {
      report.accept(group(admin, AlertDispatcher.name(connection)));
      report.accept(transactions(admin, AlertDispatcher.name(connection), false));
      if (new HookConfig(servers.config()).policy().isOn()) {
        report.accept(group(admin, HookDispatcher.name(connection)));
        report.accept(transactions(admin, HookDispatcher.name(connection), false));
      }
    }
  }

  /** Removing a member that never existed changes nothing, and takes the same right as joining. */
  private static CheckResult group(Admin admin, String group) {
    MemberToRemove nobody = new MemberToRemove("check-" + UUID.randomUUID());
    try {
      AdminResults.await(
          admin
              .removeMembersFromConsumerGroup(
                  group, new RemoveMembersFromConsumerGroupOptions(List.of(nobody)))
              .memberResult(nobody));
    } catch (AuthorizationException e) {
      return CheckResult.failure(
          "group " + group, "this user may not join it", grant("read", "--group " + group));
    } catch (UnknownMemberIdException | GroupIdNotFoundException expected) {
      // The broker looked for the member, so it had let us in.
    }
    return CheckResult.ok("group " + group, "may be joined");
  }

  /** Write implies Describe. Trying Write itself would fence off a running instance. */
  private static CheckResult transactions(Admin admin, String id, boolean prefix) {
    String subject = "transactional id " + id + (prefix ? "*" : "");
    try {
      AdminResults.await(
          admin.describeTransactions(List.of(prefix ? id + UUID.randomUUID() : id)).all());
    } catch (AuthorizationException e) {
      return CheckResult.failure(
          subject,
          "this user may not use it",
          grant(
              "write",
              "--transactional-id " + id + (prefix ? " --resource-pattern-type prefixed" : "")));
    } catch (TransactionalIdNotFoundException expected) {
      // As above.
    } catch (UnsupportedVersionException e) {
      return CheckResult.warning(
          subject, "not checked, since brokers before 3.0 cannot be asked", "");
    }
    return CheckResult.ok(subject, "visible to this user");
  }

  private static String remedy(KafkaException failure, KafkaConnection connection) {
    if (failure instanceof SslAuthenticationException) {
      return TlsAdvice.on(Failures.describe(failure), "kafka.ssl.truststore.location")
          .orElse("check the kafka.ssl keys; the broker may want a client certificate");
    }
    if (failure instanceof AuthenticationException) {
      return "check kafka.sasl.mechanism, and the user and password in kafka.sasl.jaas.config";
    }
    return failure instanceof TimeoutException
        ? "check that the listener speaks "
            + protocol(connection)
            + " (kafka.security.protocol), and that the brokers' advertised.listeners can be reached"
        : "check the kafka keys, and the files that they name";
  }

  private static boolean usesTls(KafkaConnection connection) {
    return protocol(connection).endsWith("SSL");
  }

  private static String protocol(KafkaConnection connection) {
    return connection
        .client()
        .getOrDefault(AdminClientConfig.SECURITY_PROTOCOL_CONFIG, "PLAINTEXT")
        .toUpperCase(Locale.ROOT);
  }
}
