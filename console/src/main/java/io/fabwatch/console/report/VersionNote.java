package io.fabwatch.console.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.history.Comparison;
import io.fabwatch.history.ComparisonRequest;
import io.fabwatch.ingest.text.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** What a public source says of some values of an inventory attribute. */
public record VersionNote(String attribute, List<String> values, String note, String source) {
  private static final String RESOURCE = "/io/fabwatch/version-notes.yaml";
  private static final List<VersionNote> ALL = load();

  /** Those on the versions that are compared, and in a baseline on those in service. */
  public static List<VersionNote> on(Comparison comparison) {
    return ALL.stream().filter(note -> note.bearsOn(comparison)).toList();
  }

  private boolean bearsOn(Comparison comparison) {
    ComparisonRequest request = comparison.request();
    boolean compared =
        attribute.equals(request.by())
            && (values.contains(comparison.beforeName())
                || values.contains(comparison.afterName()));
    return compared
        || comparison.inService().stream()
            .anyMatch(each -> each.attribute().equals(attribute) && values.contains(each.value()));
  }

  public String subject() {
    return attribute + " " + String.join(", ", values);
  }

  private static List<VersionNote> load() {
    try (InputStream in = requireNonNull(VersionNote.class.getResourceAsStream(RESOURCE))) {
      return YamlNode.parse(RESOURCE, new String(in.readAllBytes(), UTF_8))
          .orElseThrow()
          .items()
          .stream()
          .map(
              item ->
                  new VersionNote(
                      item.get("attribute").text(),
                      item.list("values").stream().map(YamlNode::text).toList(),
                      item.get("note").text(),
                      item.get("source").text()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
