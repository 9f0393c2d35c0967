package io.fabwatch.sinkelastic.client;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds words as a reader sees them. The standard analyzer keeps {@code cq_error:Input} and {@code
 * 100490.0} as one token each, and an existing index cannot change its analyzer. So a word is also
 * looked for within tokens, between punctuation.
 *
 * @param keywords fields whose whole value may be a word
 */
record WordSearch(String field, List<String> keywords) {
  /** It splits wherever the analyzer does, so each part lies within one token. */
  private static final Pattern PART =
      Pattern.compile("\\w+(?:(?:(?<=[a-z])[.:](?=[a-z])|(?<=\\d)\\.(?=\\d))\\w+)*+");

  private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");

  /** Each pattern reads the index's whole list of tokens. */
  private static final int MOST_PATTERNS = 8;

  void addTo(Search search, String text) {
    List<String> words =
        Stream.of(text.toLowerCase(Locale.ROOT).split("\\s+"))
            .filter(LETTER_OR_DIGIT.asPredicate())
            .toList();
    if (words.isEmpty()) {
      search.choices().addObject().putObject("match_none");
    } else if (words.size() <= MOST_PATTERNS) {
      words.forEach(word -> find(search.choices(), word));
    } else {
      // A pasted line can have been cut out of a token only at its ends.
      int last = words.size() - 1;
      find(search.choices(), words.get(0));
      match(search.choices(), String.join(" ", words.subList(1, last)));
      find(search.choices(), words.get(last));
    }
  }

  private void find(ArrayNode choices, String word) {
    match(choices, word);
    Search.anyCase(choices, word, keywords);
    if (word.length() > Search.LONGEST_PATTERN || !US_ASCII.newEncoder().canEncode(word)) {
      return;
    }
    ArrayNode all = choices.addObject().putObject("bool").putArray("filter");
    List<String> parts = PART.matcher(word).results().map(MatchResult::group).toList();
    for (int i = 0; i < parts.size(); i++) {
      // Only the ends of a word can be joined to more.
      if (i == 0 || i == parts.size() - 1) {
        all.addObject()
            .putObject("regexp")
            .put(field, "(.*[^a-z0-9])?\"" + parts.get(i) + "\"([^a-z0-9].*)?");
      } else {
        match(all, parts.get(i));
      }
    }
  }

  private void match(ArrayNode conditions, String words) {
    conditions
        .addObject()
        .putObject("match")
        .putObject(field)
        .put("query", words)
        .put("operator", "and");
  }
}
