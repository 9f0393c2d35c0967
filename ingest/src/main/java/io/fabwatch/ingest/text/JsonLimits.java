package io.fabwatch.ingest.text;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.fabwatch.schemas.Undecodable;

/** The bounds on JSON, whichever reader takes it. */
public final class JsonLimits {
  /** Four times what a broker takes by default, though a compressed batch can hold any size. */
  public static final int RECORD_SIZE = 4 << 20;

  /** Slurm's JSON, the deepest that we read, has about ten levels. */
  public static final StreamReadConstraints FILE =
      StreamReadConstraints.builder().maxNestingDepth(100).build();

  /** As a tree, a record of nothing but empty objects would take thirty times its size. */
  public static final StreamReadConstraints RECORD =
      FILE.rebuild().maxTokenCount(2_000_000).build();

  private JsonLimits() {}

  /** Throws {@link Undecodable} for a Kafka record that is too large to read. */
  public static void checkRecordSize(int size) {
    if (size > RECORD_SIZE) {
      throw new Undecodable("the record is larger than " + (RECORD_SIZE >> 20) + " MiB");
    }
  }

  /** Which limit was passed, without the name of Jackson's setting. */
  public static String describe(StreamConstraintsException failure) {
    return "the JSON is past a limit: "
        + failure.getOriginalMessage().replaceFirst(", from `.*`", "");
  }
}
