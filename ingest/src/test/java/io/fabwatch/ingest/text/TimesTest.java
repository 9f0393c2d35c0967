package io.fabwatch.ingest.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
  private final Times zurich = new Times(ZoneId.of("Europe/Zurich"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2025-03-04T05:06:07.1234567Z | 2025-03-04T05:06:07.123Z",
        "2025-03-04T05:06:07+0200     | 2025-03-04T03:06:07Z",
        "2025-03-04 05:06:07,5        | 2025-03-04T04:06:07.500Z",
        "2025-07-04                   | 2025-07-03T22:00:00Z",
        "Tue Mar  4 05:06:07 2025     | 2025-03-04T04:06:07Z",
        "Tue Mar  4 05:06:07 UTC 2025 | 2025-03-04T05:06:07Z",
        "1741064767                   | 2025-03-04T05:06:07Z",
        "1741064767.25                | 2025-03-04T05:06:07.250Z",
        "1741064767250                | 2025-03-04T05:06:07.250Z",
        "1741064767250000000          | 2025-03-04T05:06:07.250Z",
        "2025/3/4_5:06 -03:30         | 2025-03-04T08:36:00Z",
        "20250304 05:06:07.25z        | 2025-03-04T05:06:07.250Z",
        "mar 4 05:06 +01 2025         | 2025-03-04T04:06:00Z",
        "2025-03-04T05:06:07.         |",
        "2025-03-04T05:06:07+19:00    |",
        "Tue Mar  4 05:06:07  2025    |",
        "Tue Arm  4 05:06:07 2025     |",
        "1741064767.                  |",
        "1970-01-01T00:00:09Z         |",
        "2025-02-30                   |",
        "03/04/2025                   |",
        "Mar  4 05:06:07              |"
      })
  void readsFullDatesAndRefusesTheRest(String text, Instant time) {
    assertThat(zurich.read(text)).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Dec 31 23:30:00     | 2026-01-01T00:10:00Z | 2025-12-31T22:30:00Z",
        "Jan  1 01:00:00     | 2025-12-31T23:00:00Z | 2026-01-01T00:00:00Z",
        "Feb 29 12:00:00     | 2026-06-01T00:00:00Z | 2024-02-29T11:00:00Z",
        "04/02-11:03:16.60   | 2026-06-01T00:00:00Z | 2026-04-02T09:03:16.600Z",
        "817 17:40:34.227531 | 2026-06-01T00:00:00Z | 2025-08-17T15:40:34.227Z",
        "1020 20:38:36       | 2026-12-01T00:00:00Z | 2026-10-20T18:38:36Z"
      })
  void infersAMissingYear(String text, Instant seen, Instant time) {
    assertThat(zurich.read(text, seen)).isEqualTo(time);
  }
}
