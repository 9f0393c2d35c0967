package io.fabwatch.ingest.files;

import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.CatalogueLoader;
import io.fabwatch.ingest.rules.CurrentCatalogue;
import io.fabwatch.ingest.text.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Puts a site's changed rules in force, if they pass what {@code rules test} checks. It is polled
 * and compares contents, since a shared file system sends no events and a mounted folder is swapped
 * whole.
 */
public final class RulesFolder {
  /**
   * What became of a change.
   *
   * @param problems why the rules before it are still in force; empty if it was taken up
   */
  public record Change(List<String> problems) {}

  private final Path folder;
  private final CurrentCatalogue current;
  private String judged;
  private String seen;

  /** {@code digest} is the folder's {@link #digest} from before {@code current} was loaded. */
  public RulesFolder(Path folder, String digest, CurrentCatalogue current) {
    this.folder = folder;
    this.current = current;
    judged = digest;
    seen = digest;
  }

  /**
   * A folder that cannot be read has the reason for its digest, which is a change like any other.
   */
  public static String digest(Path folder) {
    try {
      return CatalogueLoader.digest(folder);
    } catch (BadInput e) {
      return requireNonNull(e.getMessage());
    }
  }

  /** A change counts once two polls agree, so that files still being copied are not judged. */
  public Optional<Change> poll() {
    String before = seen;
    seen = digest(folder);
    if (!seen.equals(before) || seen.equals(judged)) {
      return Optional.empty();
    }
    judged = seen;
    List<String> problems;
    try {
      Catalogue next = CatalogueLoader.load(folder);
      problems = new ExampleCheck(next).failures();
      if (!digest(folder).equals(seen)) {
        judged = "";
        return Optional.empty();
      }
      if (problems.isEmpty()) {
        current.replace(next);
      }
    } catch (BadInput e) {
      problems = List.of(requireNonNull(e.getMessage()));
    }
    return Optional.of(new Change(problems));
  }
}
