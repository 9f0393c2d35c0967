package io.fabwatch.ingest.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import io.fabwatch.core.text.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TextFileTest {
  private static final String TEXT = "größe\n\nlast\n";

  @TempDir Path folder;

  static Stream<Arguments> encodings() throws IOException {
    var gzip = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(gzip)) {
      out.write(TEXT.getBytes(UTF_16LE));
    }
    var bzip2 = new ByteArrayOutputStream();
    try (var out = new BZip2CompressorOutputStream(bzip2, 1)) {
      out.write(TEXT.getBytes(UTF_8));
    }
    return Stream.of(
        Arguments.of("bzip2 at level 1", bzip2.toByteArray()),
        Arguments.of("CRLF", TEXT.replace("\n", "\r\n").getBytes(UTF_8)),
        Arguments.of("CR CR LF", TEXT.replace("\n", "\r\r\n").getBytes(UTF_8)),
        Arguments.of("CR", TEXT.replace('\n', '\r').getBytes(UTF_8)),
        Arguments.of("no last newline", TEXT.strip().getBytes(UTF_8)),
        Arguments.of("BOM", ("\uFEFF" + TEXT).getBytes(UTF_8)),
        Arguments.of("UTF-16LE", ("\uFEFF" + TEXT.replace("\n", "\r\n")).getBytes(UTF_16LE)),
        Arguments.of("UTF-16BE without BOM", TEXT.getBytes(UTF_16BE)),
        Arguments.of("Latin-1", TEXT.getBytes(ISO_8859_1)),
        Arguments.of("NUL", ("\0".repeat(5000) + TEXT.replace("la", "l\0a")).getBytes(UTF_8)),
        Arguments.of("gzip of UTF-16", gzip.toByteArray()),
        Arguments.of("zstd", Zstd.compress(TEXT.getBytes(UTF_8))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("encodings")
  void everyEncodingGivesTheSameNumberedLines(String encoding, byte[] bytes) throws IOException {
    assertThat(lines(bytes)).containsExactly("1 größe", "2 ", "3 last");
  }

  @Test
  void eachLineOfAMixedFileKeepsItsOwnCharset() throws IOException {
    var mixed = new ByteArrayOutputStream();
    mixed.write("x^2 █ größe\n".getBytes(UTF_8));
    mixed.write("“josé”\n".getBytes("windows-1252"));

    assertThat(lines(mixed.toByteArray())).containsExactly("1 x^2 █ größe", "2 “josé”");
    assertThat(TextFile.readWhole(folder.resolve("log").toString()))
        .isEqualTo("x^2 █ größe\n“josé”\n");
  }

  @Test
  void aProgressBarStaysOnItsLineNumber() throws IOException {
    assertThat(lines("10%\r20%\rerror\nnext\n".getBytes(UTF_8)))
        .containsExactly("1 10%", "1 20%", "1 error", "2 next");
  }

  @Test
  void anEndlessLineIsCutAndTheNextIsRead() throws IOException {
    var lines = lines(("x".repeat(5_000_000) + "\nnext").getBytes(UTF_8));

    assertThat(lines.get(0).length()).isBetween(Texts.LINE_LIMIT, 1_100_000);
    assertThat(lines.get(1)).isEqualTo("2 next");
  }

  @Test
  void namesTheFileAndTheCause() throws IOException {
    var gzip = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(gzip)) {
      out.write(
          new Random(1).ints(9000).mapToObj(i -> i + "\n").collect(joining()).getBytes(UTF_8));
    }

    assertThatThrownBy(() -> lines(Arrays.copyOf(gzip.toByteArray(), 9000)))
        .hasMessageMatching(".*log:\\d+: Unexpected end.*");
    assertThatThrownBy(() -> lines("PK\3\4 sheet".getBytes(UTF_8)))
        .hasMessageContaining("log: this is a zip archive");
    assertThatThrownBy(() -> TextFile.open("missing")).hasMessage("missing: no such file");
    assertThatThrownBy(() -> TextFile.open("a\0b")).isInstanceOf(BadInput.class);
  }

  @Test
  void aFileThatIsReadWholeHasALimitOnceUnpacked() throws IOException {
    String packed =
        Files.write(folder.resolve("packed"), Zstd.compress(new byte[2 << 20])).toString();
    String sparse = folder.resolve("sparse").toString();
    try (var file = new RandomAccessFile(sparse, "rw")) {
      file.setLength((512 << 20) + 1);
    }

    assertThat(TextFile.readWhole(packed, 2 << 20)).hasSize(2 << 20);
    assertThatThrownBy(() -> TextFile.readWhole(packed, 1 << 20))
        .hasMessage(packed + ": it holds more than 1 MiB of text; split it");
    assertThatThrownBy(() -> TextFile.readWhole(sparse))
        .hasMessage(sparse + ": it holds more than 512 MiB of text; split it");
  }

  @Test
  void aZstdWindowMayBe128MiB() throws IOException {
    // A frame's header with the window's size, then one raw block that holds "x".
    String frame = "28b52ffd00%s09000078";

    assertThat(lines(HexFormat.of().parseHex(frame.formatted("88")))).containsExactly("1 x");
    assertThatThrownBy(() -> lines(HexFormat.of().parseHex(frame.formatted("90"))))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("too much memory");
  }

  private List<String> lines(byte[] bytes) throws IOException {
    var lines = new ArrayList<String>();
    try (var file = TextFile.open(Files.write(folder.resolve("log"), bytes).toString())) {
      file.forEachLine(line -> lines.add(line.number() + " " + line.text()));
    }
    return lines;
  }
}
