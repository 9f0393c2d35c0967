package io.fabwatch.app.check;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.registry.RegistrySettings;
import io.fabwatch.schemas.registry.SchemaRegistry;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.avro.Schema;

/** Whether the registry answers, and holds or would accept each topic's schema. */
record RegistryCheck(ServerConfig servers, Consumer<CheckResult> report) {
  void run() {
    servers
        .registry()
        .ifPresentOrElse(
            this::subjects, () -> report.accept(CheckResult.ok("registry", "none is configured")));
  }

  private void subjects(RegistrySettings settings) {
    SchemaRegistry registry = new SchemaRegistry(settings.impatient());
    KafkaConnection connection = servers.connection();
    try {
      for (Topic topic : Topic.values()) {
        report.accept(
            subject(
                registry,
                AvroCodec.subject(connection.name(topic)),
                AvroSchemas.PUBLIC.of(topic.type()).schema(),
                settings.autoRegister()));
      }
    } catch (RegistryException e) {
      String failure = Failures.describe(e);
      report.accept(
          CheckResult.failure(
              "registry",
              failure,
              TlsAdvice.on(failure, ConfigKey.REGISTRY_TRUSTSTORE.path())
                  .orElse(
                      "check "
                          + ConfigKey.REGISTRY_URL.path()
                          + " with its path, and "
                          + ConfigKey.REGISTRY_USER_INFO.path())));
    }
  }

  private static CheckResult subject(
      SchemaRegistry registry, String name, Schema schema, boolean registers) {
    String subject = "subject " + name;
    OptionalInt id = registry.lookUp(name, schema);
    if (id.isPresent()) {
      return CheckResult.ok(subject, "has id " + id.getAsInt());
    }
    if (!registry.isCompatible(name, schema)) {
      return CheckResult.failure(
          subject,
          "holds a schema that fabwatch's is not compatible with",
          "choose another "
              + ConfigKey.TOPIC_PREFIX.path()
              + ", or relax the subject's compatibility");
    }
    return registers
        ? CheckResult.ok(subject, "is compatible, and will be registered if this user may")
        : CheckResult.failure(
            subject,
            "lacks this version, and " + ConfigKey.AUTO_REGISTER.path() + " is false",
            "run 'fabwatch schemas register' as a user who may");
  }
}
