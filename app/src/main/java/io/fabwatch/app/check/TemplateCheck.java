package io.fabwatch.app.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.sinkelastic.admin.TemplateAudit;
import io.fabwatch.sinkelastic.admin.TemplateAudit.Rival;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Templates;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Whether new indices will get fabwatch's mappings, and whether the existing ones have them. */
record TemplateCheck(TemplateAudit audit, Consumer<CheckResult> report) {
  private static final String SUBJECT = "index templates";

  void run() throws IOException {
    try {
      List<Rival> rivals = audit.rivals(Instant.now());
      if (rivals.isEmpty()) {
        report.accept(CheckResult.ok(SUBJECT, "no other template claims fabwatch's indices"));
      }
      rivals.stream()
          .collect(groupingBy(Rival::name, TreeMap::new, toList()))
          .forEach((name, claims) -> report.accept(failure(name, claims)));
      audit.mistyped().forEach((index, fields) -> report.accept(warning(index, fields)));
    } catch (ElasticClient.Refusal e) {
      if (e.status() != 403) {
        throw e;
      }
      report.accept(
          CheckResult.warning(SUBJECT, "not checked, since this user may not read them", ""));
    }
  }

  private static CheckResult failure(String name, List<Rival> claims) {
    String subject = "index template " + name;
    if (claims.get(0).dataStream()) {
      return CheckResult.failure(
          subject,
          "would make data streams of fabwatch's indices, and those refuse its documents",
          "choose an " + ConfigKey.INDEX_PREFIX.path() + " that the template does not match");
    }
    return CheckResult.failure(
        subject,
        "takes the place of "
            + claims.stream().map(Rival::displaced).collect(joining(", "))
            + ", and templates do not merge, so new indices would lose fabwatch's mappings",
        "delete or narrow it, and put its settings in a component template such as "
            + Templates.custom(claims.get(0).displaced()));
  }

  private static CheckResult warning(String index, List<String> fields) {
    return CheckResult.warning(
        "index " + index,
        "has other types than fabwatch's for " + String.join(", ", fields),
        "searches of it can fail; delete it, and then replay the sink or backfill its month");
  }
}
