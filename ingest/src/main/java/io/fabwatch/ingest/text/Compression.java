package io.fabwatch.ingest.text;

import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** The ways in which a file may be compressed. */
public enum Compression {
  NONE,
  GZIP,
  BZIP2,
  ZSTD;

  /** How much of a file's start {@link #of} wants to see. */
  public static final int SAMPLE = 12;

  private static final String OFFICE_SIGNATURE = "d0cf11e0";

  /** Refuses the archives that cannot be read. */
  public static Compression of(byte[] start) throws IOException {
    if (ZipArchiveInputStream.matches(start, start.length)) {
      throw unreadable("a zip archive or a spreadsheet");
    }
    if (HexFormat.of().formatHex(start).startsWith(OFFICE_SIGNATURE)) {
      throw unreadable("an Office document");
    }
    String format;
    try {
      format = CompressorStreamFactory.detect(new ByteArrayInputStream(start));
    } catch (CompressorException noSignature) {
      return NONE;
    }
    return switch (format) {
      case CompressorStreamFactory.GZIP -> GZIP;
      case CompressorStreamFactory.BZIP2 -> BZIP2;
      case CompressorStreamFactory.ZSTANDARD -> ZSTD;
      case CompressorStreamFactory.DEFLATE -> NONE; // Its signature may be the text "x^".
      default -> throw unreadable("compressed with " + format);
    };
  }

  public InputStream unpack(InputStream in) throws IOException {
    return switch (this) {
      case NONE -> in;
      case GZIP -> new GZIPInputStream(in, 1 << 16);
      case BZIP2 -> new BZip2CompressorInputStream(in, true);
      case ZSTD -> new ZstdInputStream(in);
    };
  }

  private static IOException unreadable(String what) {
    return new IOException("this is " + what + "; give plain text, gzip, bzip2 or zstd");
  }
}
