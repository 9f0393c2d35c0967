package io.fabwatch.backfill.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What some folders hold: logs, which are listed on disk, and any job records and inventory. */
final class FolderScan {

  private static final Pattern NODE_COLUMN = column("node");
  private static final Pattern FABRIC_COLUMN =
      column("switch|xname|nic_address|nic_firmware|shs|libfabric|valid_from");
  private static final Pattern TELLING_NAME =
      Pattern.compile("(?i).*(?:sacct|jobcomp|inventory|topology).*|jobs\\.(?:json|txt|csv).*");

  /**
   * A log file.
   *
   * @param name as it was found, which may tell its job
   * @param real the same for every link to it
   */
  record Log(String name, String real) {}

  final List<String> jobFiles = new ArrayList<>();
  final List<String> inventoryFiles = new ArrayList<>();

  private final DiskBuckets logs;
  private final Set<Path> excluded;
  private final FileNames fileNames;
  private final Progress progress;

  FolderScan(DiskBuckets logs, Set<Path> excluded, FileNames fileNames, Progress progress) {
    this.logs = logs;
    this.excluded = excluded;
    this.fileNames = fileNames;
    this.progress = progress;
  }

  /** Follows links to files but not to folders, as {@code analyze} does. */
  void visit(Path path) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !excluded.contains(path)) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
          entries.forEach(this::visit);
        }
      } else if (Files.isRegularFile(path) && !excluded.contains(path.toRealPath())) {
        sort(path);
      }
    } catch (IOException e) {
      progress.unreadable(BadInput.of(path.toString(), e));
    }
  }

  long count() {
    return logs().count();
  }

  /** Each once, in an order that depends only on their names. */
  Stream<Log> logs() {
    return logs.numbers().stream().flatMap(bucket -> distinct(bucket).stream());
  }

  private Collection<Log> distinct(long bucket) {
    Map<String, Log> byFile = new TreeMap<>();
    logs.list(bucket, bytes -> new String(bytes, UTF_8)).stream()
        .sorted()
        .map(text -> text.split("\0", 2))
        .forEach(names -> byFile.putIfAbsent(names[1], new Log(names[0], names[1])));
    return byFile.values();
  }

  private void sort(Path path) throws IOException {
    String name = path.toString();
    // A job may print anything, so its output is never taken for records.
    if (fileNames.patterns().stream().allMatch(pattern -> pattern.find(name, 0) == null)) {
      String header = firstLine(name);
      if (SacctSplitter.HEADER.matcher(header).matches()) {
        progress.say("reading " + name + " as job records");
        jobFiles.add(name);
        return;
      }
      if (NODE_COLUMN.matcher(header).find() && FABRIC_COLUMN.matcher(header).find()) {
        progress.say("reading " + name + " as inventory");
        inventoryFiles.add(name);
        return;
      }
      if (TELLING_NAME.matcher(String.valueOf(path.getFileName())).matches()) {
        progress.say(
            "reading " + name + " as a log; if it is not one, give it with --jobs or --inventory");
      }
    }
    String real = path.toRealPath().toString();
    logs.add(DiskBuckets.numberOf(real), (name + "\0" + real).getBytes(UTF_8));
  }

  static String firstLine(String name) {
    try (TextFile file = TextFile.open(name)) {
      file.forEachLine(
          line -> {
            if (!line.text().isBlank()) {
              throw new Found(line.text());
            }
          });
      return "";
    } catch (Found found) {
      return Texts.cut(found.line.strip(), 2000);
    } catch (BadInput e) {
      return ""; // It is reported when it is parsed.
    }
  }

  /** Ends the reading of a file early. */
  private static final class Found extends RuntimeException {
    final String line;

    Found(String line) {
      super(null, null, false, false);
      this.line = line;
    }
  }

  private static Pattern column(String names) {
    return Pattern.compile("(?i)(?:^|[,;\\t])[ \"]*(?:" + names + ")[ \"]*(?:[,;\\t]|$)");
  }
}
