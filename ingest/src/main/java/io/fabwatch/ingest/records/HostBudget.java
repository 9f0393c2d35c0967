package io.fabwatch.ingest.records;

import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import org.jspecify.annotations.Nullable;

/** Bounds the hosts that a file's hostlists name together, since each may name a whole machine. */
public final class HostBudget {
  private static final int LIMIT = 1_000_000;

  /** No {@code BadInput}, so that it ends the reading instead of refusing one row. */
  public static final class Spent extends RuntimeException {
    public final long line;

    private Spent(long line) {
      super(
          "up to here the file names more than "
              + Words.count(LIMIT, "host")
              + ", counting repeats; split it");
      this.line = line;
    }
  }

  private long spent;

  /** Comes before the expansion, which also reports what is wrong with a bad hostlist. */
  public void spend(long line, @Nullable String hostlist) {
    try {
      spent += hostlist == null ? 0 : Hostlist.count(hostlist);
    } catch (IllegalArgumentException e) {
      return;
    }
    if (spent > LIMIT) {
      throw new Spent(line);
    }
  }
}
