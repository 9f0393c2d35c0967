package io.fabwatch.console.bundle;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.OutputNames;
import io.fabwatch.core.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Replaces users' names, job names, accounts and paths in text. Each gets a numbered placeholder
 * that stays the same, so a reader can still tell that two jobs had one owner. When in doubt it
 * replaces.
 */
final class Redactor {
  /** What a placeholder stands for. */
  enum Secret {
    USER,
    JOB_NAME,
    ACCOUNT,
    PATH
  }

  /** A shorter name is part of too many words, so it is replaced only where it stands alone. */
  private static final int SHORTEST_INSIDE_WORDS = 4;

  /** Job and file names that tell nothing, and without which messages could not be read. */
  private static final Set<String> COMMON_WORDS =
      Set.of(
          "job", "log", "out", "err", "error", "input", "output", "stdout", "stderr", "slurm",
          "flux", "mpi", "nccl", "rank", "node", "batch");

  private static final String PATH_CHARACTER = "[^\\s\"'`()\\[\\]<>,;:=|]";
  private static final String USERS_FILE =
      "(?i:py|ipynb|sh|jl|out|err|log|txt|dat|inp?|csv|json|ya?ml|toml|cfg|h5|nc|npy|pt|pth|ckpt|x|exe)";

  /** Quoted text, which may be a path with spaces; or else a word. */
  private static final Pattern CANDIDATE =
      Pattern.compile(
          "(?<=\")[~.]*+/[^\"\\n]*+(?=\")|(?<=')[~.]*+/[^'\\n]*+(?=')|" + PATH_CHARACTER + "++");

  private static final Pattern PATH =
      Pattern.compile("(?s).*(?:/|%2[fF]).*|.+\\." + USERS_FILE + "|~\\w+");

  /** Words with a slash that libraries print, and devices. */
  private static final Pattern NO_PATH =
      Pattern.compile(
          "[\\d./-]+|(?i:input/output|read/write|send/recv|and/or|[\\d.]*[kmgt]i?(?:b|bit)/s(?:ec)?)|[A-Z\\d]{1,5}/[A-Z\\d]{1,7}(?:/\\d+)?|NET/Socket|\\d+/RoCE|[A-Z\\d-]+/U\\d+"
              + "|(?:mlx\\d|hfi\\d)_\\d+/\\d+|/dev/(?:cxi\\d+|hfi1_\\d+|nvidia\\d+|infiniband/(?:uverbs\\d+|rdma_cm)|shm|null)");

  /** Where text gives away a user that no job record names. */
  private static final Pattern NAMES_USER =
      Pattern.compile(
          "(?:/(?:home\\d*|homes|[Uu]sers?|u)/(?:\\w/)?|/pytest-of-|/torchinductor_|(?<![\\w/])~|\\b(?:USER|LOGNAME|[Uu]ser(?:[Nn]ame|Id)?)=|\\buid=\\d+\\()(?<user>[A-Za-z][\\w-]*+(?:\\.[A-Za-z]++)?)"
              + "|(?<![\\w.\\[-])(?<login>[a-z][\\w.-]*+)@(?!\\p{XDigit}{8})[a-z]");

  private static final Set<String> NO_USERS = Set.of("mpiexec", "mpirun", "proxy", "root");

  private record Name(Secret secret, boolean insideWords) {}

  private final Map<String, Name> names = new HashMap<>();
  private final NavigableSet<Integer> lengths = new TreeSet<>(Comparator.reverseOrder());
  private final Map<Secret, Map<String, Integer>> numbers = new EnumMap<>(Secret.class);

  /** A name that belongs to the jobs at hand, and so may be part of a longer word. */
  void add(Secret secret, @Nullable String name) {
    add(secret, name, true);
  }

  /** One of a site's thousands, which would turn up inside words by chance. */
  void addOtherUser(@Nullable String name) {
    add(Secret.USER, name, false);
  }

  /** A job's output, whose name is often the job's. */
  void addFile(String path) {
    learnFrom(path);
    String name = path.substring(path.lastIndexOf('/') + 1);
    add(Secret.PATH, path, false);
    add(Secret.PATH, OutputNames.shared(path), false);
    add(Secret.JOB_NAME, name.replaceFirst("\\.[^.]*$", "").replaceFirst("[\\d._-]+$", ""), false);
  }

  /** Call it with every text before the first is redacted. */
  void learnFrom(String text) {
    NAMES_USER
        .matcher(text)
        .results()
        .map(found -> requireNonNullElse(found.group(1), found.group(2)))
        .filter(user -> !NO_USERS.contains(user))
        .forEach(user -> add(Secret.USER, user));
  }

  private void add(Secret secret, @Nullable String name, boolean insideWords) {
    String key = lowerCase(requireNonNullElse(name, "").strip());
    // A number or a single letter tells nothing, and is in every message.
    if (key.length() < 2
        || key.chars().noneMatch(Character::isLetter)
        || (secret != Secret.USER && COMMON_WORDS.contains(key))) {
      return;
    }
    names.merge(
        key,
        new Name(secret, insideWords && key.length() >= SHORTEST_INSIDE_WORDS),
        (old, added) ->
            new Name(
                added.secret() == Secret.USER ? Secret.USER : old.secret(),
                old.insideWords() || added.insideWords()));
    lengths.add(key.length());
  }

  /** For a message or a sentence. */
  String text(String text) {
    List<Span> spans = namesIn(text, name -> true);
    CANDIDATE
        .matcher(text)
        .results()
        .flatMap(word -> path(text, word).stream())
        .forEach(spans::add);
    return replace(text, spans);
  }

  /** For a host, a version or a code, which a job's name may equal without being meant. */
  String field(String text) {
    return replace(text, namesIn(text, name -> name.secret() == Secret.USER));
  }

  String file(String path) {
    return placeholder(Secret.PATH, path);
  }

  private record Span(int start, int end, Secret secret) {}

  private static Optional<Span> path(String text, MatchResult word) {
    int end = word.end();
    while (end > word.start() && text.charAt(end - 1) == '.') {
      end--;
    }
    String candidate = text.substring(word.start(), end);
    return PATH.matcher(candidate).matches() && !NO_PATH.matcher(candidate).matches()
        ? Optional.of(new Span(word.start(), end, Secret.PATH))
        : Optional.empty();
  }

  private List<Span> namesIn(String text, Predicate<Name> wanted) {
    String lower = lowerCase(text);
    List<Span> spans = new ArrayList<>();
    for (int start = 0; start < text.length(); start++) {
      for (int length : lengths.tailSet(text.length() - start)) {
        Name name = names.get(lower.substring(start, start + length));
        if (name != null
            && wanted.test(name)
            && (name.insideWords() || (isEdge(text, start) && isEdge(text, start + length)))) {
          spans.add(new Span(start, start + length, name.secret()));
          break;
        }
      }
    }
    return spans;
  }

  /** Spans that overlap become one, so that no piece of either is left. */
  private String replace(String text, List<Span> spans) {
    spans.sort(Comparator.comparingInt(Span::start).thenComparingInt(span -> -span.end()));
    StringBuilder redacted = new StringBuilder();
    int done = 0;
    for (Span span : spans) {
      if (span.start() >= done) {
        redacted
            .append(text, done, span.start())
            .append(placeholder(span.secret(), text.substring(span.start(), span.end())));
      }
      done = Math.max(done, span.end());
    }
    return redacted.append(text, done, text.length()).toString();
  }

  private String placeholder(Secret secret, String value) {
    Map<String, Integer> given = numbers.computeIfAbsent(secret, key -> new HashMap<>());
    given.putIfAbsent(lowerCase(value), given.size() + 1);
    return "[" + Words.of(secret) + "-" + given.get(lowerCase(value)) + "]";
  }

  /** Between a letter and anything else, between a digit and anything else, or before a capital. */
  private static boolean isEdge(String text, int at) {
    if (at == 0 || at == text.length()) {
      return true;
    }
    char before = text.charAt(at - 1);
    char after = text.charAt(at);
    if (Character.isLetter(before) && Character.isLetter(after)) {
      return Character.isLowerCase(before) && Character.isUpperCase(after);
    }
    return !Character.isDigit(before) || !Character.isDigit(after);
  }

  /** Character by character, so that positions stay the same. */
  private static String lowerCase(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = Character.toLowerCase(characters[i]);
    }
    return new String(characters);
  }
}
