package io.fabwatch.local.servers;

import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.FileWrites;
import io.fabwatch.local.host.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** An unpacked Elasticsearch with its data, in a folder that the user who runs it can reach. */
public record ElasticHome(Path folder) {
  /** Elasticsearch refuses to run as root, so root runs it as this user. */
  static final int NOBODY = 65_534;

  /** Uses {@code wanted}, and unpacks the distribution there the first time. */
  public static ElasticHome prepare(Path wanted, Callable<Path> zip, Consumer<String> progress)
      throws Exception {
    ElasticHome home =
        new ElasticHome(
            Folders.isRoot()
                ? reachable(wanted, progress)
                : Files.createDirectories(wanted).toRealPath());
    Files.setPosixFilePermissions(home.folder(), PosixFilePermissions.fromString("rwx------"));
    if (!Files.exists(home.program())) {
      progress.accept(ElasticZip.LICENCE);
      home.unpack(zip.call());
    }
    return home;
  }

  Path program() {
    return folder.resolve("elasticsearch-" + ElasticZip.VERSION);
  }

  /** Hands the whole folder to the user who will run it. */
  void disown() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        Files.setAttribute(file, "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
        Files.setAttribute(file, "unix:gid", NOBODY, LinkOption.NOFOLLOW_LINKS);
      }
    }
  }

  /**
   * The data folder is ours to open up, but the folders above it are not. Where one of them is
   * closed to others, the files go elsewhere and a link leads to them.
   */
  private static Path reachable(Path wanted, Consumer<String> progress) throws IOException {
    if (Files.isSymbolicLink(wanted)) {
      return Files.createDirectories(Files.readSymbolicLink(wanted));
    }
    Path data =
        Files.createDirectories(requireNonNull(wanted.toAbsolutePath().getParent())).toRealPath();
    Path closed = closedAbove(data);
    if (closed == null) {
      letThrough(data);
      return Files.createDirectories(wanted).toRealPath();
    }
    if (Files.exists(wanted)) {
      throw new IOException(
          "Elasticsearch runs as the user nobody, who cannot enter "
              + closed
              + "; move "
              + data
              + ", or run as another user");
    }
    Path elsewhere =
        Files.createTempDirectory(
            letThrough(Files.createDirectories(Folders.data())), "elasticsearch-");
    progress.accept(
        "the user nobody cannot enter " + closed + ", so Elasticsearch's files go to " + elsewhere);
    Files.createSymbolicLink(wanted, elsewhere);
    return elsewhere;
  }

  private static @Nullable Path closedAbove(Path folder) throws IOException {
    for (Path above = folder.getParent(); above != null; above = above.getParent()) {
      if (!Files.getPosixFilePermissions(above).contains(PosixFilePermission.OTHERS_EXECUTE)) {
        return above;
      }
    }
    return null;
  }

  private static Path letThrough(Path folder) throws IOException {
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(folder);
    permissions.add(PosixFilePermission.OTHERS_EXECUTE);
    return Files.setPosixFilePermissions(folder, permissions);
  }

  /** Unpacks beside the final place, so that an interrupted run leaves no half of a program. */
  private void unpack(Path zip) throws IOException {
    Path staging = folder.resolve("unpacking");
    try (ZipFile archive = new ZipFile(zip.toFile())) {
      if (archive.getEntry(program().getFileName() + "/bin/elasticsearch") == null) {
        throw new ZipException("it holds no " + program().getFileName());
      }
      for (ZipEntry entry : archive.stream().toList()) {
        Path target = staging.resolve(entry.getName()).normalize();
        if (!target.startsWith(staging)) {
          throw new ZipException("its entry " + entry.getName() + " leaves its folder");
        }
        Files.createDirectories(entry.isDirectory() ? target : requireNonNull(target.getParent()));
        if (!entry.isDirectory()) {
          try {
            Files.copy(archive.getInputStream(entry), target, StandardCopyOption.REPLACE_EXISTING);
          } catch (IOException e) {
            throw e instanceof ZipException ? e : FileWrites.failure(target, e);
          }
          target.toFile().setExecutable(entry.getName().contains("/bin/"));
        }
      }
    } catch (ZipException e) {
      throw new BadInput(
          zip + ": not the zip of " + ElasticZip.CENTRAL.url() + ": " + e.getMessage());
    }
    Files.move(staging.resolve(program().getFileName()), program());
    Files.delete(staging);
  }
}
