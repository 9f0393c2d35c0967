package io.fabwatch.core.event;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputNamesTest {
  @ParameterizedTest
  @CsvSource({
    "a/run.out, a/run.err.gz, true",
    "run.stdout, run.stderr, true",
    "run_out.log, run_err.log, true",
    "a/run.out, b/run.err, false",
    "run-1.out, run-2.err, false",
    "run.out, run, false"
  })
  void theTwoStreamsOfOneNameAreOneJob(String one, String other, boolean same) {
    assertThat(OutputNames.subject(one).equals(OutputNames.subject(other))).isEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource({
    "logs/train-7340219.out, 7340219",
    "train_512.7340219.err.zst, 7340219",
    "sweep-7340219_12.out, 7340219_12",
    "7340219.log, 7340219"
  })
  void aLongNumberAtTheEndIsTheJob(String file, String job) {
    assertThat(OutputNames.subject(file)).isEqualTo(Subject.job(job));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run-2.out",
        "run-20250304.out",
        "run-250304.out",
        "run-2025-03-04_151617.out",
        "run-20250304_151617.out",
        "run-1741064767.out",
        "cells-1000000.out",
        "bytes-1048576.out",
        "seed_918273.out",
        "7340219/run.out",
        "nid123456.out"
      })
  void otherNumbersAreNot(String file) {
    assertThat(OutputNames.subject(file).isJob()).isFalse();
  }
}
