package io.fabwatch.app.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.core.text.Failures;
import io.fabwatch.core.text.Words;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** Whether a topic exists or can be created, may be used, and has settings that lose nothing. */
record TopicCheck(Admin admin) {
  CheckResult of(TopicPlan plan) {
    String subject = "topic " + plan.name();
    try {
      TopicDescription found = describe(plan.name());
      return lacking(found, plan.rights())
          .or(() -> width(plan, found))
          .or(() -> settings(plan))
          .orElse(CheckResult.ok(subject, Words.count(found.partitions().size(), "partition")));
    } catch (UnknownTopicOrPartitionException e) {
      return creatable(plan);
    } catch (AuthorizationException e) {
      return forbidden(plan.name(), plan.rights());
    }
  }

  /** A topic of someone else's, which fabwatch only reads. */
  CheckResult ofForeign(String name, ConfigKey namedBy) {
    Set<AclOperation> rights = Set.of(AclOperation.READ);
    try {
      return lacking(describe(name), rights).orElse(CheckResult.ok("topic " + name, "readable"));
    } catch (UnknownTopicOrPartitionException e) {
      return CheckResult.failure(
          "topic " + name, "does not exist", "create it, or correct " + namedBy.path());
    } catch (AuthorizationException e) {
      return forbidden(name, rights);
    }
  }

  private TopicDescription describe(String name) {
    DescribeTopicsOptions options = new DescribeTopicsOptions().includeAuthorizedOperations(true);
    return requireNonNull(
        AdminResults.await(admin.describeTopics(List.of(name), options).allTopicNames()).get(name));
  }

  private static Optional<CheckResult> lacking(TopicDescription found, Set<AclOperation> rights) {
    Set<AclOperation> lacking = EnumSet.copyOf(rights);
    // A server that does not tell the rights gets the benefit of the doubt.
    lacking.removeAll(requireNonNullElse(found.authorizedOperations(), rights));
    return lacking.isEmpty() ? Optional.empty() : Optional.of(forbidden(found.name(), lacking));
  }

  private static CheckResult forbidden(String name, Set<AclOperation> rights) {
    List<String> words = rights.stream().map(Words::of).toList();
    return CheckResult.failure(
        "topic " + name,
        "this user may not " + String.join(" or ", words) + " it",
        KafkaCheck.grant(String.join(" --operation ", words), "--topic " + name));
  }

  private CheckResult creatable(TopicPlan plan) {
    String subject = "topic " + plan.name();
    try {
      AdminResults.await(
          admin
              .createTopics(List.of(plan.topic()), new CreateTopicsOptions().validateOnly(true))
              .all());
      return CheckResult.ok(subject, "will be created");
    } catch (AuthorizationException e) {
      return CheckResult.failure(
          subject,
          "does not exist, and this user may not create it",
          "kafka-topics.sh --create " + plan.arguments());
    } catch (KafkaException e) {
      return CheckResult.failure(
          subject,
          "cannot be created: " + Failures.describe(e),
          "change "
              + ConfigKey.TOPIC_REPLICATION.path()
              + " or "
              + ConfigKey.TOPIC_PARTITIONS.path()
              + ", or create it yourself");
    }
  }

  private static Optional<CheckResult> width(TopicPlan plan, TopicDescription found) {
    int partitions = found.partitions().size();
    return !plan.internal() || partitions == plan.topic().numPartitions()
        ? Optional.empty()
        : Optional.of(
            CheckResult.failure(
                "topic " + plan.name(),
                "has "
                    + Words.count(partitions, "partition")
                    + ", not "
                    + plan.topic().numPartitions(),
                "set "
                    + ConfigKey.TOPIC_PARTITIONS.path()
                    + " to "
                    + partitions
                    + ", or, if it was never used, create the topic anew"));
  }

  private Optional<CheckResult> settings(TopicPlan plan) {
    ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, plan.name());
    Config found;
    try {
      found =
          requireNonNull(
              AdminResults.await(admin.describeConfigs(List.of(resource)).all()).get(resource));
    } catch (AuthorizationException e) {
      return Optional.of(
          CheckResult.warning(
              "topic " + plan.name(),
              "usable, but this user may not see its settings",
              KafkaCheck.grant("DescribeConfigs", "--topic " + plan.name())));
    }
    return plan.topic().configs().entrySet().stream()
        .flatMap(
            wanted ->
                compare(plan, wanted.getKey(), wanted.getValue(), found.get(wanted.getKey()))
                    .stream())
        .max(Comparator.comparing(CheckResult::status));
  }

  /** Other differences, such as how long outputs are kept, are the site's to choose. */
  private static Optional<CheckResult> compare(
      TopicPlan plan, String key, String wanted, @Nullable ConfigEntry entry) {
    String found = entry == null ? null : entry.value();
    if (found == null || found.equals(wanted)) {
      return Optional.empty();
    }
    String subject = "topic " + plan.name();
    String has = "has " + key + "=" + found;
    String remedy =
        "kafka-configs.sh --alter --topic " + plan.name() + " --add-config " + key + "=" + wanted;
    if (key.equals(TopicConfig.CLEANUP_POLICY_CONFIG) && !wanted.contains(",")) {
      return Optional.of(
          CheckResult.failure(
              subject, has + ", so Kafka drops records that are still needed", remedy));
    }
    if (key.equals(TopicConfig.MAX_MESSAGE_BYTES_CONFIG)
        && Long.parseLong(found) < Long.parseLong(wanted)) {
      return Optional.of(
          CheckResult.warning(subject, has + ", so a larger record stops its writer", remedy));
    }
    if (key.startsWith("retention.")
        && !plan.internal()
        && "-1".equals(plan.topic().configs().get(key))) {
      return Optional.of(
          CheckResult.warning(subject, has + ", so it loses records that are to be kept", remedy));
    }
    if (key.equals(TopicConfig.RETENTION_MS_CONFIG) && plan.internal()) {
      return Optional.of(
          CheckResult.warning(subject, has + ", so a long stop loses records", remedy));
    }
    return Optional.empty();
  }
}
