package io.fabwatch.ingest.rules;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.EventClass;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The built-in catalogue as the build leaves it: checked, expanded and with its trigger words. It
 * loads in a small part of the time that its YAML takes, which every command would otherwise pay.
 */
public final class CatalogueSnapshot {
  private static final String RESOURCE = "/io/fabwatch/catalogue.bin";

  private CatalogueSnapshot() {}

  /** The build's entry point. The argument is the folder of classes. */
  public static void main(String[] arguments) throws IOException {
    Catalogue catalogue = CatalogueLoader.compile(List.of(), Map.of());
    try (SnapshotCodec.Writer out =
        new SnapshotCodec.Writer(Files.newOutputStream(Path.of(arguments[0] + RESOURCE)))) {
      out.list(
          catalogue.tables(),
          table -> out.text(table.name()).list(table.codes(), code -> write(code, out)));
      out.list(
          catalogue.families(),
          family ->
              out.text(family.name())
                  .text(family.title())
                  .list(family.rules(), rule -> write(rule, out)));
      out.list(catalogue.frames(), frame -> write(frame, out));
    }
  }

  /** Empty where only the compiler has run, as in an IDE. */
  static Optional<Catalogue> read() {
    try (InputStream stream = CatalogueSnapshot.class.getResourceAsStream(RESOURCE)) {
      if (stream == null) {
        return Optional.empty();
      }
      SnapshotCodec.Reader in = new SnapshotCodec.Reader(stream.readAllBytes());
      Map<String, CodeTable> tables = new LinkedHashMap<>();
      in.list(() -> new CodeTable(in.text(), in.list(() -> code(in))))
          .forEach(table -> tables.put(table.name(), table));
      List<RuleFamily> families =
          in.list(() -> new RuleFamily(in.text(), in.text(), in.list(() -> rule(in, tables))));
      return Optional.of(
          new Catalogue(
              families, in.list(() -> frame(in)), List.copyOf(tables.values()), List.of()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(CodeTable.Code code, SnapshotCodec.Writer out) {
    out.text(code.name())
        .text(code.number())
        .list(code.aliases(), out::text)
        .word(code.eventClass())
        .text(code.meaning())
        .text(code.advice());
  }

  private static CodeTable.Code code(SnapshotCodec.Reader in) {
    return new CodeTable.Code(
        in.text(),
        in.optionalText(),
        in.list(in::text),
        in.word(EventClass.class),
        in.optionalText(),
        in.optionalText());
  }

  private static void write(Rule rule, SnapshotCodec.Writer out) {
    out.text(rule.id()).text(rule.where()).word(rule.eventClass());
    write(rule.pattern(), out);
    out.flag(rule.generic()).flag(rule.system()).flag(rule.part() != null);
    if (rule.part() != null) {
      out.text(rule.part().kind())
          .flag(rule.part().opens())
          .flag(rule.part().ends())
          .text(rule.part().repeats());
    }
    out.map(rule.constants())
        .list(new TreeSet<>(rule.ignored()), out::text)
        .text(rule.codes() == null ? null : rule.codes().name())
        .text(rule.meaning())
        .text(rule.advice())
        .text(rule.source());
    write(rule.matches(), out);
    write(rule.misses(), out);
  }

  private static Rule rule(SnapshotCodec.Reader in, Map<String, CodeTable> tables) {
    return new Rule(
        in.text(),
        in.text(),
        in.word(EventClass.class),
        pattern(in),
        in.flag(),
        in.flag(),
        in.flag() ? new MessagePart(in.text(), in.flag(), in.flag(), in.optionalText()) : null,
        in.map(),
        Set.copyOf(in.list(in::text)),
        tables.get(in.optionalText()),
        in.text(),
        in.optionalText(),
        in.text(),
        examples(in),
        examples(in));
  }

  private static void write(Frame frame, SnapshotCodec.Writer out) {
    write(frame.pattern(), out.text(frame.id()).constant(frame.kind()));
    write(frame.matches(), out);
  }

  private static Frame frame(SnapshotCodec.Reader in) {
    return new Frame(
        in.text(), requireNonNull(in.constant(Frame.Kind.class)), pattern(in), examples(in));
  }

  private static void write(Regex pattern, SnapshotCodec.Writer out) {
    out.text(pattern.source()).text(pattern.where()).list(pattern.triggers(), out::text);
  }

  private static Regex pattern(SnapshotCodec.Reader in) {
    return new Regex(in.text(), in.text(), in.list(in::text));
  }

  private static void write(List<Example> examples, SnapshotCodec.Writer out) {
    out.list(
        examples,
        example -> out.text(example.where()).text(example.text()).map(example.expected()));
  }

  private static List<Example> examples(SnapshotCodec.Reader in) {
    return in.list(() -> new Example(in.text(), in.text(), in.map()));
  }
}
