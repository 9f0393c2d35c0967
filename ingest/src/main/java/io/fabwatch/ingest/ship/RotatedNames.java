package io.fabwatch.ingest.ship;

import io.fabwatch.ingest.match.FileNames;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the names of two files say about whether one came from the other. */
final class RotatedNames {
  private static final Pattern PACKED = Pattern.compile("\\.(?:gz|zst|xz|bz2)$");

  /** logrotate's number, or a date as its {@code dateext} writes one. */
  private static final Pattern GENERATION =
      Pattern.compile("(?:\\.\\d+|[-._]20\\d\\d-?[01]\\d-?[0-3]\\d[-_\\d]*)$");

  private static final Pattern SEPARATOR = Pattern.compile("[-._~]|$");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private RotatedNames() {}

  static String unpacked(String name) {
    return PACKED.matcher(name).replaceFirst("");
  }

  /** {@code messages} for {@code messages.2.gz}. */
  static String unrotated(String name) {
    return GENERATION.matcher(unpacked(name)).replaceFirst("");
  }

  /** The names that a file's name may have been made from by adding to its end, itself included. */
  static List<String> stems(String fileName) {
    List<String> stems = new ArrayList<>();
    for (Matcher separator = SEPARATOR.matcher(fileName); separator.find(); ) {
      stems.add(fileName.substring(0, separator.start()));
    }
    return stems;
  }

  static boolean givesJob(String name) {
    return job(name) != null;
  }

  /** Whether two paths give different jobs, or differ only in a number that is no generation. */
  static boolean areDifferentRuns(String one, String other) {
    String job = job(one);
    String otherJob = job(other);
    if (job != null && otherJob != null) {
      return !job.equals(otherJob);
    }
    return !unrotated(one).equals(unrotated(other)) && shape(one).equals(shape(other));
  }

  private static @Nullable String job(String name) {
    return FileNames.DEFAULT.read(name).get("job");
  }

  private static String shape(String name) {
    return NUMBER.matcher(unrotated(name)).replaceAll("0");
  }
}
