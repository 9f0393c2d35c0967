package io.fabwatch.core.text;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Like an enum constant, but of a list that later releases add to, so that a word which this
 * release does not know is kept as it was written. A subclass has public constants and a private
 * constructor that takes the text, or an {@link Unknown} if its constants need more than text.
 * There is one object for each word, so {@code ==} compares them.
 */
public abstract class Word implements Comparable<Word> {
  private static final Pattern FORM = Pattern.compile("[a-z][a-z0-9-]{0,63}");

  /** Words are never forgotten, so damaged data must not bring them without end. */
  private static final int LIMIT = 1000;

  private static final AtomicInteger MADE = new AtomicInteger();

  private static final ClassValue<Map<String, Word>> MET =
      new ClassValue<>() {
        @Override
        protected Map<String, Word> computeValue(Class<?> type) {
          Map<String, Word> words = new ConcurrentHashMap<>();
          constants(type).forEach(word -> words.put(word.text, word));
          return words;
        }
      };

  /** The text of a word that this release does not know. No constant can be made from one. */
  protected static final class Unknown {
    private final String text;

    private Unknown(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }
  }

  private final String text;
  private final String name;
  private final int order = MADE.getAndIncrement();

  protected Word(String text) {
    this.text = text;
    name = text.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  /**
   * A stored word, whether or not this release knows it. For what a person types, use {@link
   * Words#parse}.
   *
   * @throws IllegalArgumentException if no release could have written it
   */
  public static <W extends Word> W read(Class<W> type, String text) {
    Map<String, Word> met = MET.get(type);
    Word word = met.get(text);
    if (word != null) {
      return type.cast(word);
    }
    if (!FORM.matcher(text).matches() || met.size() >= LIMIT) {
      throw new IllegalArgumentException(
          "'" + Texts.cut(text, 80) + "' is not one of " + Words.choices(type));
    }
    return type.cast(met.computeIfAbsent(text, unknown -> create(type, unknown)));
  }

  /** The constants of a subclass, in the order of their declaration. */
  static List<Word> constants(Class<?> type) {
    List<Word> words = new ArrayList<>();
    try {
      for (Field field : type.getFields()) {
        words.add((Word) field.get(null));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    words.sort(Comparator.naturalOrder());
    return words;
  }

  private static Word create(Class<? extends Word> type, String text) {
    try {
      boolean hasTraits =
          Stream.of(type.getDeclaredConstructors()).anyMatch(each -> each.getParameterCount() > 1);
      Object argument = hasTraits ? new Unknown(text) : text;
      Constructor<? extends Word> constructor = type.getDeclaredConstructor(argument.getClass());
      constructor.setAccessible(true);
      return constructor.newInstance(argument);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  String text() {
    return text;
  }

  /** As an enum would spell it. Stored ids are made of this form. */
  public final String name() {
    return name;
  }

  /** Constants come in the order of their declaration, and unknown words after them. */
  @Override
  public final int compareTo(Word other) {
    return Integer.compare(order, other.order);
  }

  @Override
  public final String toString() {
    return name;
  }
}
