package io.fabwatch.core.event;

import io.fabwatch.core.state.RecentResults;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told from the name that a user chose for a job's output. */
public final class OutputNames {
  private static final Pattern STREAM =
      Pattern.compile(
          "(?:[._-](?:std)?(?:out|err)(?:\\.(?:log|txt))?|\\.(?:output|error|[oe]|OU|ER))"
              + "(?:\\.gz|\\.bz2|\\.zst)?$");

  /** The stem of both streams, which no other file's name can be mistaken for. */
  private static final String BOTH = ".{out,err}";

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:^|/)(?<name>(?:[^/]*?[._-])??)(?<job>(?<id>[1-9]\\d{0,18})(?:_\\d{1,7})?)"
              + "(?:\\.\\{out,err}|\\.log)$");

  /** Smaller numbers count runs, nodes and ranks. */
  private static final int LEAST_DIGITS = 6;

  private static final int LEAST_CONFIRMED_DIGITS = 3;

  /** A date, Unix time or a round number. */
  private static final Pattern OTHER_NUMBER =
      Pattern.compile(
          "20\\d\\d(?:0[1-9]|1[0-2])(?:[0-3]\\d(?:\\d\\d){0,3})?|[12]\\d(?:0[1-9]|1[0-2])[0-3]\\d"
              + "|1[5-9]\\d{8}(?:\\d{3})?|\\d*0000");

  /** What stands before a time of day or a parameter. */
  private static final Pattern OTHER_NAME =
      Pattern.compile(
          "(?i)(?:20\\d\\d[._-]?\\d\\d[._-]?\\d\\d|(?<![a-z])(?:n|seed|size|steps?|iter|pid))[._-]$");

  /** Every event of a file asks the same. */
  private static final RecentResults<String, Subject> SUBJECTS =
      new RecentResults<>(1024, OutputNames::subjectOf);

  private static final RecentResults<String, Optional<Subject>> POSSIBLE_JOBS =
      new RecentResults<>(1024, OutputNames::possibleJobOf);

  private OutputNames() {}

  /** What a file's lines are correlated under, where nothing else names their job. */
  public static Subject subject(String file) {
    return SUBJECTS.get(file);
  }

  private static Subject subjectOf(String file) {
    String shared = shared(file);
    return job(shared).map(Subject::job).orElseGet(() -> new Subject(Subject.Kind.FILE, shared));
  }

  /** The name that a job's standard output and standard error share. Other files keep their own. */
  public static String shared(String file) {
    return STREAM.matcher(file).replaceFirst(BOTH);
  }

  /** The job whose id ends a file's name. The file is that job's only if its record agrees. */
  public static Optional<Subject> possibleJob(Subject subject) {
    return subject.kind() == Subject.Kind.FILE
        ? POSSIBLE_JOBS.get(subject.name())
        : Optional.empty();
  }

  private static Optional<Subject> possibleJobOf(String file) {
    return Optional.of(NUMBER.matcher(file))
        .filter(Matcher::find)
        .filter(name -> name.group("id").length() >= LEAST_CONFIRMED_DIGITS)
        .map(name -> Subject.job(name.group("job")));
  }

  /**
   * The number that ends a name, if it has the form of a job's id and of nothing else that names
   * end in.
   */
  private static Optional<String> job(String shared) {
    Matcher name = NUMBER.matcher(shared);
    if (!name.find()) {
      return Optional.empty();
    }
    String id = name.group("id");
    boolean doubtful =
        id.length() < LEAST_DIGITS
            || Long.bitCount(Long.parseUnsignedLong(id)) == 1
            || OTHER_NUMBER.matcher(id).matches()
            || OTHER_NAME.matcher(name.group("name")).find();
    return doubtful ? Optional.empty() : Optional.of(name.group("job"));
  }
}
