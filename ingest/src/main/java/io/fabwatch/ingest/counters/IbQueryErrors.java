package io.fabwatch.ingest.counters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of {@code ibqueryerrors}, which prints only the counters that are not zero. */
final class IbQueryErrors {
  private static final int LONGEST_LINE = 4096;
  private static final List<PortCounter> COUNTERS = List.of(PortCounter.values());
  private static final Pattern NODE =
      Pattern.compile("Errors for (0x\\p{XDigit}{1,16} )?\"(.{0,256})\"");
  private static final Pattern PORT =
      Pattern.compile("GUID (0x\\p{XDigit}{1,16}) port (\\d{1,3}):");
  private static final Pattern OWN_END = Pattern.compile("Link info: +\\d+ +(\\d{1,3})\\[");
  private static final Pattern FAR_END =
      Pattern.compile("==> +(0x\\p{XDigit}{1,16}) +\\d+ +(\\d{1,3})\\[[ \\d]*] \"([^\"]{0,256})\"");
  private static final Pattern CHECKED = Pattern.compile("## +(\\d{1,9}) ports checked");

  sealed interface Line {}

  /** The heading of a switch's or an adapter's ports. */
  record Node(String description, boolean isSwitch) implements Line {}

  record Port(String guid, int number, Map<String, Long> values, List<PortCounter> saturated)
      implements Line {}

  /** What {@code --report-port} adds about the port on the line before. */
  record Link(int number, String peerDescription, String peerGuid, int peerNumber)
      implements Line {}

  record Checked(int ports) implements Line {}

  /** Some ports did not answer. */
  record Failures() implements Line {}

  record End() implements Line {}

  private IbQueryErrors() {}

  /** The line without its indent, if a glance shows that {@link #parse} may need it. */
  static @Nullable String relevant(String line) {
    String text = line.strip();
    boolean relevant =
        text.startsWith("GUID 0x")
            ? !text.contains(" port ALL:") && hasCounter(text)
            : isLink(text)
                || (text.startsWith("Errors for ") && text.endsWith("\""))
                || (text.startsWith("## ") && summary(text) != null);
    return relevant && text.length() <= LONGEST_LINE ? text : null;
  }

  static boolean isLink(String text) {
    return text.startsWith("Link info: ");
  }

  static @Nullable Line parse(String text) {
    return switch (text.charAt(0)) {
      case 'E' -> node(text);
      case 'G' -> port(text);
      case 'L' -> link(text);
      default -> summary(text);
    };
  }

  private static boolean hasCounter(String text) {
    for (PortCounter counter : COUNTERS) {
      if (text.contains(counter.printed)) {
        return true;
      }
    }
    return false;
  }

  private static Node node(String text) {
    Matcher node = NODE.matcher(text);
    // The ports that follow are another node's, even if its name cannot be read.
    return node.matches() ? new Node(node.group(2), node.group(1) != null) : new Node("", false);
  }

  /** A line that was cut short is not read, since its missing counters would pass for zero. */
  private static @Nullable Port port(String text) {
    Matcher port = PORT.matcher(text);
    if (!port.lookingAt() || !text.endsWith("]")) {
      return null;
    }
    Map<String, Long> values = new HashMap<>();
    List<PortCounter> saturated = new ArrayList<>(0);
    for (PortCounter counter : COUNTERS) {
      int name = text.indexOf(counter.printed, port.end());
      if (name < 0) {
        continue;
      }
      int start = name + counter.printed.length() + " == ".length();
      int end = start;
      while (end < text.length() && Character.isDigit(text.charAt(end))) {
        end++;
      }
      if (end == start || end - start > 18) {
        return null;
      }
      long value = Long.parseLong(text, start, end, 10);
      values.put(counter.file, value);
      // An extended counter is followed by its rounded value.
      if (value == counter.ceiling && text.charAt(end) == ']') {
        saturated.add(counter);
      }
    }
    return new Port(port.group(1), Integer.parseInt(port.group(2)), values, saturated);
  }

  private static @Nullable Link link(String text) {
    Matcher own = OWN_END.matcher(text);
    Matcher far = FAR_END.matcher(text).region(Math.max(0, text.indexOf("==>")), text.length());
    return own.lookingAt() && far.lookingAt()
        ? new Link(
            Integer.parseInt(own.group(1)),
            far.group(3),
            far.group(1),
            Integer.parseInt(far.group(2)))
        : null;
  }

  private static @Nullable Line summary(String text) {
    Matcher checked = CHECKED.matcher(text);
    if (checked.lookingAt()) {
      return new Checked(Integer.parseInt(checked.group(1)));
    }
    if (text.endsWith(" PMA query failures")) {
      return new Failures();
    }
    return text.startsWith("## Suppressed:") ? new End() : null;
  }
}
