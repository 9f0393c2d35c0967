package io.fabwatch.ingest.text;

import java.util.function.Supplier;

/** Refuses what does not fit in memory. Tables are read whole, and no size says what one needs. */
public final class HeapGuard {
  private HeapGuard() {}

  /** Reading a text takes three times its size for a moment. */
  static long longestText() {
    return Runtime.getRuntime().maxMemory() / 4;
  }

  /**
   * What {@code reading} held is garbage once it has failed, so the process can go on to say so.
   */
  public static <T> T reading(String file, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (OutOfMemoryError e) {
      throw tooSmallFor(file);
    }
  }

  /**
   * Fails once the heap is nearly full. The JVM would first collect garbage for minutes, and under
   * {@code ExitOnOutOfMemoryError} would then end with no word of the file.
   */
  public static void check() {
    if (usedShare() > 0.9) {
      System.gc();
      if (usedShare() > 0.8) {
        throw new OutOfMemoryError("the heap is nearly full");
      }
    }
  }

  private static double usedShare() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }

  static BadInput tooSmallFor(String file) {
    long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
    return new BadInput(
        file
            + ": it is too large for a heap of "
            + mebibytes
            + " MiB; split it, or give Java more, as in FABWATCH_JAVA_OPTS=-Xmx"
            + (mebibytes / 256 + 1)
            + "g");
  }
}
