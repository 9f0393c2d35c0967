package io.fabwatch.app.check;

import io.fabwatch.app.config.Key;
import io.fabwatch.app.config.Servers;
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
record RegistryCheck(Servers servers, Consumer<Result> report) {
  void run() {
    servers
        .registry()
        .ifPresentOrElse(
            this::subjects, () -> report.accept(Result.ok("registry", "none is configured")));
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
          Result.failure(
              "registry",
              failure,
              TlsAdvice.on(failure, Key.REGISTRY_TRUSTSTORE.path())
                  .orElse(
                      "check "
                          + Key.REGISTRY_URL.path()
                          + " with its path, and "
                          + Key.REGISTRY_USER_INFO.path())));
    }
  }

  private static Result subject(
      SchemaRegistry registry, String name, Schema schema, boolean registers) {
    String subject = "subject " + name;
    OptionalInt id = registry.lookUp(name, schema);
    if (id.isPresent()) {
      return Result.ok(subject, "has id " + id.getAsInt());
    }
    if (!registry.isCompatible(name, schema)) {
      return Result.failure(
          subject,
          "holds a schema that fabwatch's is not compatible with",
          "choose another " + Key.TOPIC_PREFIX.path() + ", or relax the subject's compatibility");
    }
    return registers
        ? Result.ok(subject, "is compatible, and will be registered if this user may")
        : Result.failure(
            subject,
            "lacks this version, and " + Key.AUTO_REGISTER.path() + " is false",
            "run 'fabwatch schemas register' as a user who may");
  }
}
