package io.fabwatch.core.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The constants of an enum or of a {@link Word} as operators read and write them: {@code JOB_WIDE}
 * is {@code job-wide}.
 */
public final class Words {
  private Words() {}

  private record Vocabulary(List<?> constants, List<String> spellings) {}

  /** Spelling a constant anew for every line of a storm shows in a profile. */
  private static final ClassValue<Vocabulary> VOCABULARIES =
      new ClassValue<>() {
        @Override
        protected Vocabulary computeValue(Class<?> type) {
          if (!type.isEnum()) {
            List<Word> words = Word.constants(type.asSubclass(Word.class));
            return new Vocabulary(words, words.stream().map(Word::text).toList());
          }
          return new Vocabulary(
              List.of(type.getEnumConstants()),
              Stream.of(type.getEnumConstants())
                  .map(constant -> spell((Enum<?>) constant))
                  .toList());
        }
      };

  private static String spell(Enum<?> constant) {
    try {
      StoredAs stored =
          constant.getDeclaringClass().getField(constant.name()).getAnnotation(StoredAs.class);
      return stored != null
          ? stored.value()
          : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    } catch (NoSuchFieldException e) {
      throw new AssertionError("every constant is a field", e);
    }
  }

  @SuppressWarnings("EnumOrdinal") // The list is in the constants' order.
  public static String of(Enum<?> constant) {
    return all(constant.getDeclaringClass()).get(constant.ordinal());
  }

  public static String of(Word word) {
    return word.text();
  }

  /** The words of a type that this release knows. */
  public static List<String> all(Class<?> type) {
    return VOCABULARIES.get(type).spellings();
  }

  public static <T> List<T> constants(Class<T> type) {
    return VOCABULARIES.get(type).constants().stream().map(type::cast).toList();
  }

  /** Empty unless this release knows the word. */
  public static <T> Optional<T> parse(Class<T> type, String word) {
    Vocabulary vocabulary = VOCABULARIES.get(type);
    int at = vocabulary.spellings().indexOf(word);
    return at < 0 ? Optional.empty() : Optional.of(type.cast(vocabulary.constants().get(at)));
  }

  public static String choices(Class<?> type) {
    return String.join(", ", all(type));
  }

  /** A number with its noun, such as "1 node" or "20 nodes". */
  public static String count(long number, String noun) {
    String plural = noun.endsWith("ch") ? "es" : "s";
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : plural);
  }
}
