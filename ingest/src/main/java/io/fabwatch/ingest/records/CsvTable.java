package io.fabwatch.ingest.records;

import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A table with a header, as people and spreadsheets save it: any usual delimiter, titles above the
 * header, empty rows, comments and padding.
 */
public final class CsvTable {
  /** sacct knows about 120 fields. */
  public static final int COLUMN_LIMIT = 1000;

  private static final List<Character> DELIMITERS = List.of('|', ',', ';', '\t');
  private static final int TITLE_LINES = 20;

  /** A row's cells that are not empty, by column name in lower case. */
  public record Row(String file, long line, Map<String, String> cells) {
    public @Nullable String find(String column) {
      return cells.get(column);
    }

    public String get(String column) {
      String cell = cells.get(column);
      if (cell == null) {
        throw error("'" + column + "' is empty");
      }
      return cell;
    }

    public Instant time(String column, Times times) {
      Instant time = times.read(get(column));
      if (time == null) {
        throw error(
            "'"
                + column
                + "' is '"
                + get(column)
                + "'; write a date from 2000 on as 2025-03-04 or 2025-03-04T05:06:07Z");
      }
      return time;
    }

    /** The canonical names of the hosts in a cell. */
    public List<String> hosts(String column) {
      try {
        List<String> hosts = new ArrayList<>();
        for (String name : Hostlist.expand(get(column))) {
          hosts.add(
              Optional.ofNullable(Hosts.canonical(name))
                  .orElseThrow(() -> error("'" + name + "' is not a host name")));
        }
        return hosts;
      } catch (IllegalArgumentException e) {
        throw error("'" + column + "' is not a hostlist: " + e.getMessage());
      }
    }

    public BadInput error(String cause) {
      return new BadInput(file, line, cause);
    }
  }

  private final String file;
  private final int headerLine;
  private final List<String> lines;
  private final CSVFormat format;
  private final List<String> columns;

  private CsvTable(
      String file, int headerLine, List<String> lines, CSVFormat format, List<String> columns) {
    this.file = file;
    this.headerLine = headerLine;
    this.lines = lines;
    this.format = format;
    this.columns = columns;
  }

  /** Finds the header by one of {@code keyColumns}; {@code help} says what a good file is. */
  public static CsvTable of(String file, String text, Set<String> keyColumns, String help) {
    List<String> lines = text.lines().toList();
    CsvTable best = null;
    int[] candidates =
        IntStream.range(0, lines.size())
            .filter(i -> !lines.get(i).isBlank())
            .limit(TITLE_LINES)
            .toArray();
    for (int i : candidates) {
      for (char delimiter : DELIMITERS) {
        List<String> columns =
            Stream.of(
                    lines.get(i).split(Pattern.quote(String.valueOf(delimiter)), COLUMN_LIMIT + 1))
                .map(CsvTable::columnName)
                .toList();
        if (!Collections.disjoint(columns, keyColumns)
            && (best == null || (best.width() == 1 && width(columns) > 1))) {
          best = new CsvTable(file, i + 1, lines, format(delimiter, lines.get(i)), columns);
        }
      }
    }
    if (best == null) {
      throw new BadInput(file, 1, "no header was found; " + help);
    }
    if (best.columns.size() > COLUMN_LIMIT) {
      throw best.error("the header has more than " + Words.count(COLUMN_LIMIT, "column"));
    }
    Set<String> seen = new HashSet<>();
    for (String column : best.columns) {
      if (!column.isEmpty() && !seen.add(column)) {
        throw best.error("two columns are named '" + column + "'");
      }
    }
    return best;
  }

  public boolean has(String column) {
    return columns.contains(column);
  }

  public BadInput error(String cause) {
    return new BadInput(file, headerLine, cause);
  }

  /** Reads every row, and then reports all the bad ones together. */
  public void forEach(Consumer<Row> action) {
    RefusedRows refusals = new RefusedRows();
    forEach(action, refusals);
    refusals.raise();
  }

  /** Reads every row, and leaves the bad ones for the caller to report. */
  public void forEach(Consumer<Row> action, RefusedRows refusals) {
    long next = headerLine + 1L;
    try (CSVParser parser =
        CSVParser.parse(String.join("\n", lines.subList(headerLine, lines.size())), format)) {
      for (CSVRecord record : parser) {
        long line = next;
        List<String> cells = record.stream().map(CsvTable::trim).toList();
        if (!isFiller(cells)) {
          refusals.attempt(line, () -> action.accept(row(line, mend(cells))));
        }
        next = headerLine + parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      refusals.add(
          next, new BadInput(file, next, "a quoted cell is not closed where it should be"));
    }
  }

  /**
   * An empty row, a comment, a rule under the header, or the header again where files were joined.
   */
  private boolean isFiller(List<String> cells) {
    return cells.get(0).startsWith("#")
        || cells.stream().allMatch(cell -> cell.chars().allMatch(c -> c == '-' || c == '='))
        || cells.stream().map(CsvTable::columnName).toList().equals(columns);
  }

  /** sacct does not escape the delimiter in a job's name, so surplus cells belong to that. */
  private List<String> mend(List<String> cells) {
    int at = columns.indexOf("jobname");
    int surplus = cells.size() - columns.size();
    if (at < 0 || surplus <= 0 || format.getQuoteCharacter() != null) {
      return cells;
    }
    List<String> mended = new ArrayList<>(cells.subList(0, at));
    mended.add(String.join(format.getDelimiterString(), cells.subList(at, at + surplus + 1)));
    mended.addAll(cells.subList(at + surplus + 1, cells.size()));
    return mended;
  }

  private Row row(long line, List<String> cells) {
    Map<String, String> named = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      if (cells.get(i).isEmpty()) {
        continue;
      }
      if (i >= columns.size() || (i > 0 && columns.get(i).isEmpty())) {
        throw new BadInput(
            file,
            line,
            "cell "
                + (i + 1)
                + " ('"
                + Texts.cut(cells.get(i), 40)
                + "') has no column in the header");
      }
      named.put(columns.get(i), cells.get(i));
    }
    named.remove(""); // A data frame's index.
    if (cells.size() < width()) {
      throw new BadInput(
          file,
          line,
          "the row has " + Words.count(cells.size(), "cell") + ", but the header has " + width());
    }
    return new Row(file, line, named);
  }

  private int width() {
    return width(columns);
  }

  private static int width(List<String> columns) {
    return (int) columns.stream().filter(column -> !column.isEmpty()).count();
  }

  /** Slurm's tools never quote, and a job's name may start with a quotation mark. */
  private static CSVFormat format(char delimiter, String header) {
    CSVFormat.Builder format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(delimiter != '\t');
    return (delimiter == '|' && !header.contains("\"") ? format.setQuote(null) : format).get();
  }

  /** Also makes the name safe as a field of an index. */
  public static String columnName(String cell) {
    return cell.toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]+", "_")
        .replaceAll("^_|_$", "");
  }

  public static String trim(String cell) {
    return cell.replace('\u00A0', ' ').strip();
  }
}
