package io.fabwatch.console.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table whose cells are already words, so that text and HTML say the same.
 *
 * @param headings one that starts with {@code #} is over numbers
 */
public record TextTable(String title, List<String> headings, List<List<String>> rows) {
  private static final int WIDEST_COLUMN = 60;

  /** The title and the aligned rows; nothing if there are none. */
  public String text() {
    if (rows.isEmpty()) {
      return "";
    }
    List<List<String>> lines = new ArrayList<>();
    lines.add(headings.stream().map(heading -> heading.replaceFirst("^#", "")).toList());
    lines.addAll(rows);
    int[] widths =
        IntStream.range(0, headings.size())
            .map(i -> lines.stream().mapToInt(line -> line.get(i).length()).max().orElse(0))
            .map(width -> Math.min(width, WIDEST_COLUMN))
            .toArray();
    StringBuilder text = new StringBuilder("\n" + title + "\n");
    for (List<String> line : lines) {
      StringBuilder cells = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String cell = line.get(i).replace('\n', ' ');
        String gap = " ".repeat(Math.max(0, widths[i] - cell.length()));
        cells.append("  ").append(headings.get(i).startsWith("#") ? gap + cell : cell + gap);
      }
      text.append(cells.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
