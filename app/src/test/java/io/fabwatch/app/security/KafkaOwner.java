package io.fabwatch.app.security;

import io.fabwatch.app.testbed.Testbed;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** A site's Kafka administrator, who is handed lines of arguments for Kafka's own scripts. */
final class KafkaOwner implements AutoCloseable {
  private static final Map<String, ResourceType> RESOURCES =
      Map.of(
          "--topic",
          ResourceType.TOPIC,
          "--group",
          ResourceType.GROUP,
          "--transactional-id",
          ResourceType.TRANSACTIONAL_ID);

  final Admin admin =
      Admin.create(Map.<String, Object>of("bootstrap.servers", "127.0.0.1:" + Testbed.KAFKA));

  void addUser(String name, String password) throws Exception {
    var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
    admin
        .alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(name, scram, password)))
        .all()
        .get();
  }

  /** As kafka-acls.sh --add. */
  void grant(Stream<String> lines) throws Exception {
    var bindings = new ArrayList<AclBinding>();
    for (var line : lines.toList()) {
      var pattern =
          PatternType.fromString(
              values(line, "--resource-pattern-type")
                  .findAny()
                  .orElse("literal")
                  .toUpperCase(Locale.ROOT));
      var principal = values(line, "--allow-principal").findAny().orElseThrow();
      for (var operation :
          values(line, "--operation")
              .map(word -> AclOperation.fromString(word.replaceAll("\\B[A-Z]", "_$0")))
              .toList()) {
        var entry = new AccessControlEntry(principal, "*", operation, AclPermissionType.ALLOW);
        RESOURCES.forEach(
            (option, type) ->
                values(line, option)
                    .forEach(
                        name ->
                            bindings.add(
                                new AclBinding(new ResourcePattern(type, name, pattern), entry))));
      }
    }
    admin.createAcls(bindings).all().get();
  }

  /** As kafka-topics.sh --create. */
  void create(Stream<String> lines) throws Exception {
    admin.createTopics(lines.map(KafkaOwner::topic).toList()).all().get();
  }

  static NewTopic topic(String line) {
    return new NewTopic(
            values(line, "--topic").findAny().orElseThrow(),
            values(line, "--partitions").findAny().map(Integer::valueOf),
            values(line, "--replication-factor").findAny().map(Short::valueOf))
        .configs(
            values(line, "--config")
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
  }

  private static Stream<String> values(String line, String option) {
    return Pattern.compile(option + " (\\S+)").matcher(line).results().map(found -> found.group(1));
  }

  @Override
  public void close() {
    admin.close();
  }
}
