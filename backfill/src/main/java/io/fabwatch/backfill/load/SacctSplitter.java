package io.fabwatch.backfill.load;

import io.fabwatch.ingest.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Cuts the output of {@code sacct -P} into pieces, since a year of it does not fit in memory. */
final class SacctSplitter {
  static final Pattern HEADER = Pattern.compile("(?i)(?:[\\w ]+\\|)*jobid(?:raw)?\\|.*");

  private final String header;
  private final int linesPerPiece;
  private final Consumer<String> pieces;
  private final List<String> rows = new ArrayList<>();
  private int passed;

  private SacctSplitter(String header, int linesPerPiece, Consumer<String> pieces) {
    this.header = header;
    this.linesPerPiece = linesPerPiece;
    this.pieces = pieces;
  }

  /** Each piece reads as a file of its own. A file of another format is one piece. */
  static void split(String file, int linesPerPiece, Consumer<String> pieces) {
    String header = Files.isRegularFile(Path.of(file)) ? FolderScan.firstLine(file) : "";
    // Whether clusters' names count is decided for a file as a whole.
    if (!HEADER.matcher(header).matches() || namesSeveralClusters(file, header)) {
      pieces.accept(TextFile.readWhole(file));
      return;
    }
    SacctSplitter dump = new SacctSplitter(header, linesPerPiece, pieces);
    forEachLine(file, dump::add);
    dump.pass();
  }

  private void add(String line) {
    if (rows.size() >= linesPerPiece && startsJob(cells(line))) {
      pass();
    }
    rows.add(line);
  }

  /** A field can hold line breaks, and a step must stay with its job. */
  private boolean startsJob(List<String> cells) {
    int id = Math.max(column(header, "jobid"), column(header, "jobidraw"));
    return cells.size() == cells(header).size() && cells.get(id).matches("[\\d_+]+");
  }

  private static int column(String header, String name) {
    return cells(header.toLowerCase(Locale.ROOT)).indexOf(name);
  }

  /** Blank lines stand in for the rows above, so that an error names the right line. */
  private void pass() {
    pieces.accept(
        (passed == 0 ? "" : header) + "\n".repeat(passed) + String.join("\n", rows) + "\n");
    passed += rows.size();
    rows.clear();
  }

  private static boolean namesSeveralClusters(String file, String header) {
    int column = column(header, "cluster");
    Set<String> names = new HashSet<>();
    if (column >= 0) {
      forEachLine(
          file,
          line -> {
            List<String> cells = cells(line);
            if (names.size() < 2
                && cells.size() > column
                && !line.strip().equals(header)
                && !cells.get(column).isBlank()) {
              names.add(cells.get(column));
            }
          });
    }
    return names.size() > 1;
  }

  private static List<String> cells(String line) {
    return List.of(line.split("\\|", -1));
  }

  private static void forEachLine(String file, Consumer<String> action) {
    try (TextFile text = TextFile.open(file)) {
      text.forEachLine(line -> action.accept(line.text()));
    }
  }
}
