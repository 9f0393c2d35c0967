package io.fabwatch.ingest.rules;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.EventClass;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The error codes of one library, with the other ways in which programs print them. */
public final class CodeTable {
  /** A code. Its class and advice, if given, override those of the rule that captured it. */
  public record Code(
      String name,
      @Nullable String number,
      List<String> aliases,
      @Nullable EventClass eventClass,
      @Nullable String meaning,
      @Nullable String advice) {}

  private final String name;
  private final List<Code> codes;
  private final Map<String, Code> bySpelling = new HashMap<>();

  CodeTable(String name, List<Code> codes) {
    this.name = name;
    this.codes = List.copyOf(codes);
    for (Code code : codes) {
      Stream.concat(spellings(code), Stream.ofNullable(code.number()))
          .forEach(spelling -> bySpelling.putIfAbsent(spelling.toLowerCase(Locale.ROOT), code));
    }
  }

  public String name() {
    return name;
  }

  public List<Code> codes() {
    return codes;
  }

  /** The code with this name, number or alias, in any case. */
  public @Nullable Code find(String spelling) {
    return bySpelling.get(spelling.toLowerCase(Locale.ROOT));
  }

  /** A pattern for any name or alias; the longest first, since one may start another. */
  String pattern() {
    return codes.stream()
        .flatMap(CodeTable::spellings)
        .sorted(comparing(String::length).reversed())
        .map(spelling -> spelling.replaceAll("[^\\w ]", "\\\\$0"))
        .collect(joining("|"));
  }

  private static Stream<String> spellings(Code code) {
    return Stream.concat(Stream.of(code.name()), code.aliases().stream());
  }
}
