package io.fabwatch.app.config;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.ingest.match.ParseSettings;
import org.jspecify.annotations.Nullable;

/** Every setting that is fabwatch's own, with its default. docs/configuration.md explains them. */
public enum ConfigKey {
  CLUSTER("cluster", ParseSettings.DEFAULT_CLUSTER),
  TIMEZONE("timezone", null),
  RULES_FOLDER("rules.folder", null),
  STACK_TIMEOUT("parse.stack-timeout", ParseSettings.DEFAULT_STACK_TIMEOUT.toSeconds() + "s"),
  STORE_ERROR_TEXT("parse.store-error-text", "false"),
  EXTRA_LOG_TOPICS("logs.extra-topics", null),
  SCHEDULER("jobs.scheduler", null),
  FILE_PATTERNS("jobs.file-patterns", null),
  JOBCOMP_TOPICS("jobs.jobcomp-topics", null),

  LINK_DOWNED_LIMIT("counters.limits.link-downed", null),
  SYMBOL_ERROR_LIMIT("counters.limits.symbol-error", null),
  INTEGRITY_ERRORS_LIMIT("counters.limits.local-link-integrity-errors", null),
  ERROR_RECOVERY_LIMIT("counters.limits.link-error-recovery", null),
  RCV_ERRORS_LIMIT("counters.limits.port-rcv-errors", null),
  UNCORRECTED_CW_LIMIT("counters.limits.hni-pcs-uncorrected-cw", null),

  GAP("correlation.gap", CorrelationPolicy.DEFAULT.gap().toMinutes() + "m"),
  CLOSE_AFTER("correlation.close-after", null),
  SAMPLES("correlation.stored-events", "100000"),
  RETENTION("correlation.retention", CorrelationPolicy.DEFAULT.retention().toHours() + "h"),
  WIDE_NODES("correlation.job-wide.nodes", String.valueOf(Thresholds.DEFAULT.wideNodes())),
  WIDE_MIN_NODES(
      "correlation.job-wide.min-nodes", String.valueOf(Thresholds.DEFAULT.wideMinNodes())),
  WIDE_SHARE("correlation.job-wide.share", String.valueOf(Thresholds.DEFAULT.wideShare())),
  PEER_REPORTERS("correlation.node.reporters", String.valueOf(Thresholds.DEFAULT.peerReporters())),
  PEER_SHARE("correlation.node.share", String.valueOf(Thresholds.DEFAULT.peerShare())),
  LONE_PEERS("correlation.node.peers", String.valueOf(Thresholds.DEFAULT.lonePeers())),
  COHORT_NODES("correlation.cohort.nodes", String.valueOf(Thresholds.DEFAULT.cohortNodes())),
  COHORT_SHARE("correlation.cohort.share", String.valueOf(Thresholds.DEFAULT.cohortShare())),
  SWITCH_NODES("correlation.switch.nodes", String.valueOf(Thresholds.DEFAULT.switchNodes())),
  FABRIC_USERS("correlation.fabric-wide.users", String.valueOf(Thresholds.DEFAULT.fabricUsers())),
  SIGNIFICANCE("correlation.significance", String.valueOf(Thresholds.DEFAULT.significance())),

  BOOTSTRAP_SERVERS("kafka.bootstrap.servers", "127.0.0.1:9092"),
  TOPIC_PREFIX("topics.prefix", "fabwatch"),
  TOPIC_PARTITIONS("topics.partitions", "4"),
  TOPIC_REPLICATION("topics.replication", null),
  STATE_DIR("streams.state.dir", null),
  ROCKSDB_MEMORY("streams.rocksdb-megabytes", "128"),

  REGISTRY_URL("schema.registry.url", null),
  AUTO_REGISTER("auto.register.schemas", "true"),
  REGISTRY_CREDENTIALS("basic.auth.credentials.source", "USER_INFO"),
  REGISTRY_USER_INFO("basic.auth.user.info", null),
  REGISTRY_TRUSTSTORE("schema.registry.ssl.truststore.location", null),
  REGISTRY_TRUSTSTORE_TYPE("schema.registry.ssl.truststore.type", "JKS"),
  REGISTRY_TRUSTSTORE_PASSWORD("schema.registry.ssl.truststore.password", null),
  REGISTRY_KEYSTORE("schema.registry.ssl.keystore.location", null),
  REGISTRY_KEYSTORE_PASSWORD("schema.registry.ssl.keystore.password", null),

  ELASTIC_URL("elasticsearch.url", "http://127.0.0.1:9200"),
  ELASTIC_USERNAME("elasticsearch.username", null),
  ELASTIC_PASSWORD("elasticsearch.password", null),
  ELASTIC_CA_FILE("elasticsearch.ca-file", null),
  INDEX_PREFIX("elasticsearch.index-prefix", "fabwatch"),

  ELASTIC_API_KEY("elasticsearch.api-key", null),
  KEEP_EVENTS("retention.events", "90d"),
  KEEP_ROLLUPS("retention.rollups", "730d"),
  KEEP_INCIDENTS("retention.incidents", "forever"),
  KEEP_JOBS("retention.jobs", "forever"),

  ALERT_HOLD("alerts.hold", "15s"),
  ALERT_MAX_AGE("alerts.max-age", "1h"),
  ALERT_RESEND("alerts.resend", "1m"),
  ALERT_REPEAT_QUIET("alerts.same-user-quiet", "1h"),
  CONSOLE_URL("alerts.console-url", null),
  ALERT_CA_FILE("alerts.ca-file", null),
  ALERTMANAGER_URL("alerts.alertmanager.url", null),
  ALERTMANAGER_AUTHORIZATION("alerts.alertmanager.authorization", null),
  WEBHOOK_URL("alerts.webhook.url", null),
  WEBHOOK_AUTHORIZATION("alerts.webhook.authorization", null),
  CHAT_URL("alerts.chat.url", null),
  TICKET_URL("alerts.ticket.url", null),
  TICKET_AUTHORIZATION("alerts.ticket.authorization", null),
  TICKET_KINDS("alerts.ticket.kinds", null),

  HOOK_CLUSTERS("hooks.clusters", null),
  HOOK_HOLD("hooks.hold", "30s"),
  HOOK_MAX_AGE("hooks.max-age", "30m"),
  HOOK_TIMEOUT("hooks.timeout", "30s"),
  DRAIN_COMMAND("hooks.drain.command", null),
  DRAIN_DRY_RUN("hooks.drain.dry-run", "false"),
  DRAIN_BUDGET("hooks.drain.nodes-per-hour", "4"),
  DRAIN_SYSTEM_LOGS("hooks.drain.system-logs", "/var/log/"),
  DRAIN_HARMLESS("hooks.drain.harmless-faults", "true"),
  NOTIFY_COMMAND("hooks.notify.command", null),
  NOTIFY_DRY_RUN("hooks.notify.dry-run", "false"),
  NOTIFY_BUDGET("hooks.notify.jobs-per-user-per-hour", "10"),
  NOTIFY_KINDS("hooks.notify.kinds", null),

  HTTP_HOST("http.host", "127.0.0.1"),
  HTTP_PORT("http.port", "8080"),
  HTTP_TOKEN("http.token", null),
  HTTP_READ_TOKEN("http.read-token", null),
  HTTP_USER_HEADER("http.proxy.user-header", null),
  HTTP_PROXIES("http.proxy.addresses", null);

  private final String path;
  private final @Nullable String fallback;

  ConfigKey(String path, @Nullable String fallback) {
    this.path = path;
    this.fallback = fallback;
  }

  public String path() {
    return path;
  }

  @Nullable String fallback() {
    return fallback;
  }
}
