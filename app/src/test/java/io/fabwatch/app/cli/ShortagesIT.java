package io.fabwatch.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Programs;
import java.io.File;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged command with too little heap or disk. */
class ShortagesIT {
  @TempDir Path folder;

  /** The first overflows while it is unpacked, and the others while they are parsed. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "inventory; 2000000; node,switch; n#,switch-with-a-long-name",
        "inventory; 400000; node,switch; n#,s",
        "inventory; 200000; ''; {\"node\":\"n#\",\"a\":1}",
        "inventory; 3; SwitchName=s Nodes=n; SwitchName=s# Nodes=n#-[1-250000]",
        "jobs; 100000; JobID|Start|End|NodeList; #|2025-03-04T05:06:07|2025-03-04T06:06:07|n#"
      })
  void whatDoesNotFitTheHeapIsRefusedWithTheRemedy(
      String command, int rows, String header, String row) throws Exception {
    var file = table(header, row, rows);

    var refusal = run("32m", folder.resolve("out").toFile(), command, "--dry-run", file);

    assertThat(refusal.exit()).as(refusal.err()).isEqualTo(2);
    assertThat(refusal.err())
        .hasLineCount(1)
        .contains(file + ": it is too large for a heap of", "FABWATCH_JAVA_OPTS=-Xmx1g");
  }

  @Test
  void fortyThousandNicsLoadIn256Megabytes() throws Exception {
    var file = table("node,device,switch,firmware,shs", "n#,cxi0,s#,1.5.41,2.2.0", 40_000);
    var out = folder.resolve("out");

    run("256m", out.toFile(), "inventory", "--dry-run", file).succeeded();

    assertThat(Files.readAllLines(out)).filteredOn(row -> row.contains("cxi0")).hasSize(40_000);
  }

  @Test
  void outputToAFullDiskFailsWithThePathAndTheCause() throws Exception {
    var full = new File("/dev/full");
    Programs.require(full.exists(), "there is no /dev/full");

    var failure = run("64m", full, "inventory", "--dry-run", table("node,switch", "n#,s", 1));

    assertThat(failure.exit()).isEqualTo(1);
    assertThat(failure.err())
        .isEqualTo("fabwatch: cannot write /dev/full: No space left on device\n");
  }

  private String table(String header, String row, int rows) throws Exception {
    var file = folder.resolve("table.gz");
    try (var out =
        new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(file)), UTF_8)) {
      out.write(header + "\n");
      for (int number = 1; number <= rows; number++) {
        out.write(row.replace("#", Integer.toString(number)) + "\n");
      }
    }
    return file.toString();
  }

  private static Cli run(String heap, File out, String... arguments) throws Exception {
    var words = new ArrayList<>(List.of(Programs.fabwatch(arguments)));
    words.addAll(1, List.of("-Xmx" + heap, "-XX:+UseSerialGC"));
    var process = new ProcessBuilder(words).redirectOutput(out).start();
    var err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Cli(process.waitFor(), "", err);
  }
}
