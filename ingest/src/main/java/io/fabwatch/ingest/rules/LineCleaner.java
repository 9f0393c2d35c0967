package io.fabwatch.ingest.rules;

import io.fabwatch.core.text.Texts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** What terminals, loggers and web pages add to a line, and no rule should have to expect. */
public final class LineCleaner {
  /**
   * In a line of printable ASCII and tabs, all noise holds one of these {@link NormalizedText
   * folded} words.
   */
  static final List<String> WORDS =
      List.of("#0", "^[", "\\0", "\\x0b", "\\u0b", "&lt;", "&gt;", "&quot;", "&#");

  /** Terminal sequences, raw or as syslog, journald and {@code cat -v} spell them. */
  private static final Pattern COLOUR =
      Pattern.compile(
          "(?:\\e|#033|\\^\\[|\\\\(?:x1[bB]|033|u001[bB]))(?:\\[[0-9;?]{0,30}[A-Za-z]|\\(B)");

  private static final Pattern UNSEEN =
      Pattern.compile("[\\x00\\r\\uFEFF\\u200B]|#0(?:00|15)(?![0-9a-f])");

  /** Text copied from a web page's source or an HTML mail. */
  private static final Pattern ENTITY =
      Pattern.compile("&(?:[a-zA-Z]{2,8}|#\\d{2,4}|#x\\p{XDigit}{2,3});");

  private static final Pattern SPACE = Pattern.compile("[\\u00A0\\u202F]|#011");

  private LineCleaner() {}

  /** The line as a person sees it on a terminal, cut to the limit. */
  public static String remove(String line) {
    String text = line;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c < ' ' ? c != '\t' : c > '~' || c == '#' || c == '^' || c == '\\') {
        text =
            SPACE
                .matcher(UNSEEN.matcher(COLOUR.matcher(line).replaceAll("")).replaceAll(""))
                .replaceAll(" ");
        break;
      }
    }
    if (text.indexOf('&') >= 0
        && (text.contains("&lt;")
            || text.contains("&gt;")
            || text.contains("&quot;")
            || text.contains("&#"))) {
      text =
          ENTITY
              .matcher(text)
              .replaceAll(entity -> Matcher.quoteReplacement(unescape(entity.group())));
    }
    return Texts.cut(text, Texts.LINE_LIMIT);
  }

  /** An entity must not bring a line end or a terminal sequence back into the line. */
  private static String unescape(String entity) {
    String text = StringEscapeUtils.unescapeHtml4(entity);
    return Character.isISOControl(text.charAt(0)) || Character.isSpaceChar(text.charAt(0))
        ? " "
        : text;
  }
}
