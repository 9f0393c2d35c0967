package io.fabwatch.alerts.hooks;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a command's arguments can name in braces, and the values that each may take. */
public enum Placeholder {
  /**
   * One node: schedulers read commas and brackets as a list, and Slurm reads "all" as every node.
   */
  NODE("(?!(?i:all)$)[A-Za-z0-9][\\w-]*"),
  JOB("[\\p{L}\\d][\\w.+\\[\\]-]*"),
  USER("\\w[\\w.-]*(@[\\w.-]+)?"),
  CLUSTER("\\w[\\w.-]*"),
  INCIDENT("\\w[\\w-]*"),
  KIND("\\w[\\w-]*"),
  URL("https?://\\S+"),
  SUMMARY(".*"),
  ADVICE(".*");

  public static final Set<Placeholder> OF_DRAIN =
      Set.copyOf(EnumSet.complementOf(EnumSet.of(JOB, USER)));
  public static final Set<Placeholder> OF_NOTIFY =
      Set.copyOf(EnumSet.complementOf(EnumSet.of(NODE)));

  private static final int SENTENCE_LIMIT = 1000;

  private final Pattern form;

  Placeholder(String form) {
    this.form = Pattern.compile(form);
  }

  boolean allows(String value) {
    return form.matcher(value).matches();
  }

  @Override
  public String toString() {
    return "{" + Words.of(this) + "}";
  }

  /** The values that an incident gives both hooks. */
  static Map<Placeholder, String> of(Incident incident, @Nullable String console) {
    Map<Placeholder, String> values = new EnumMap<>(Placeholder.class);
    values.put(CLUSTER, incident.cluster());
    values.put(INCIDENT, incident.id());
    values.put(KIND, Words.of(incident.verdict().kind()));
    values.put(SUMMARY, sentence(incident.verdict().summary()));
    values.put(ADVICE, sentence(incident.verdict().advice()));
    if (console != null) {
      values.put(URL, console + "/incidents/" + incident.id());
    }
    return values;
  }

  /** One line that starts with a letter or a digit, so that no program takes it for an option. */
  private static String sentence(String text) {
    String line = text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Z}]+", " ");
    return Texts.cut(line.replaceFirst("^[^\\p{L}\\d]+", "").strip(), SENTENCE_LIMIT);
  }
}
