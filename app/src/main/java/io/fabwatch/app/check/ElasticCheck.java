package io.fabwatch.app.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.admin.TemplateAudit;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.query.HeartbeatQueries;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** The connection to Elasticsearch, the login, and each privilege that the roles use. */
record ElasticCheck(ServerConfig servers, Set<Role> roles, Consumer<CheckResult> report) {
  private static final String SUBJECT = "Elasticsearch";
  private static final String ROLE_FILE = "deploy/security/elasticsearch-roles.yml";

  /** A privilege on the cluster or on the indices, and what it is for. */
  private enum Privilege {
    READ("search"),
    MANAGE_INDEX_TEMPLATES("install the mappings"),
    AUTO_CONFIGURE("start each month's indices"),
    PUT_MAPPING("add a new release's fields to existing indices"),
    CREATE("store documents"),
    DELETE("delete superseded incidents"),
    MAINTENANCE("refresh before a backfill is merged"),
    VIEW_INDEX_METADATA("find old indices"),
    DELETE_INDEX("drop old indices");

    final String use;

    Privilege(String use) {
      this.use = use;
    }

    String word() {
      // The only named privilege that holds this action is manage, which allows far more.
      return this == PUT_MAPPING ? "indices:admin/mapping/put" : name().toLowerCase(Locale.ROOT);
    }

    boolean isOnCluster() {
      return this == MANAGE_INDEX_TEMPLATES;
    }
  }

  void run() {
    Indices indices = servers.indices();
    try (ElasticClient elastic = servers.elastic()) {
      if (!privileges(elastic, indices.prefix() + "-*")) {
        new HeartbeatQueries(elastic, indices).oldest();
        report.accept(
            CheckResult.ok(
                SUBJECT, "searched; this server lists no privileges, so writing was not checked"));
      }
      if (roles.contains(Role.SINK)) {
        new TemplateCheck(new TemplateAudit(elastic, indices), report).run();
      }
    } catch (ElasticClient.Refusal e) {
      report.accept(CheckResult.failure(SUBJECT, Failures.describe(e), remedy(e.status())));
    } catch (IOException e) {
      String failure = Failures.describe(e);
      report.accept(
          CheckResult.failure(
              SUBJECT,
              failure,
              TlsAdvice.on(failure, ConfigKey.ELASTIC_CA_FILE.path())
                  .orElse(
                      "start the server, open the firewall, or correct "
                          + ConfigKey.ELASTIC_URL.path()
                          + "; a server with TLS needs https://")));
    }
  }

  /** Returns false if the server cannot be asked: OpenSearch, or one without security. */
  private boolean privileges(ElasticClient elastic, String pattern) throws IOException {
    Set<Privilege> needed =
        roles.contains(Role.SINK) ? EnumSet.allOf(Privilege.class) : EnumSet.of(Privilege.READ);
    JsonNode answer;
    try {
      answer = elastic.call("POST", "/_security/user/_has_privileges", question(needed, pattern));
    } catch (ElasticClient.Refusal e) {
      if (e.status() == 401) {
        throw e;
      }
      return false;
    }
    report.accept(CheckResult.ok(SUBJECT, "logged in as " + answer.path("username").asText()));
    for (Privilege privilege : needed) {
      JsonNode held =
          privilege.isOnCluster() ? answer.path("cluster") : answer.path("index").path(pattern);
      String subject =
          "privilege "
              + privilege.word()
              + " on "
              + (privilege.isOnCluster() ? "the cluster" : pattern);
      report.accept(
          held.path(privilege.word()).asBoolean()
              ? CheckResult.ok(subject, "held")
              : CheckResult.failure(
                  subject,
                  "missing, and needed to " + privilege.use,
                  "add it to the user's role, as in " + ROLE_FILE));
    }
    return true;
  }

  private static JsonNode question(Set<Privilege> needed, String pattern) {
    ObjectNode question = PublicJson.object();
    ArrayNode onCluster = question.putArray("cluster");
    ObjectNode index = question.putArray("index").addObject();
    index.putArray("names").add(pattern);
    ArrayNode onIndices = index.putArray("privileges");
    needed.forEach(each -> (each.isOnCluster() ? onCluster : onIndices).add(each.word()));
    return question;
  }

  private static String remedy(int status) {
    return switch (status) {
      case 401 ->
          "check "
              + ConfigKey.ELASTIC_USERNAME.path()
              + " and "
              + ConfigKey.ELASTIC_PASSWORD.path()
              + ", or "
              + ConfigKey.ELASTIC_API_KEY.path();
      case 403 -> "give the user the rights in " + ROLE_FILE;
      default ->
          "check " + ConfigKey.ELASTIC_URL.path() + " with its path, and the cluster's health";
    };
  }
}
