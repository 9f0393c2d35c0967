package io.fabwatch.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Example;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which schedulers spell one thing. Rewriting the examples covers future rules too. */
class SchedulerWordingTest {
  private static final ParseSettings SETTINGS = ParseSettings.defaults(Catalogue.builtIn());
  private static final Instant WRITTEN = Instant.parse("2025-06-01T00:00:00Z");
  private static final String OOM = "srun: error: n9: task 9: Out Of Memory";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2025-03-04T05:06:07.250",
        "2025-03-04T05:06:07",
        "2025-03-04T05:06:07.250+01:00",
        "2025-03-04T05:06:07Z",
        "Mar 04 05:06:07"
      })
  void everyErrorOfSlurmstepdReadsTheSameWithATimeForItsName(String time) {
    assertThat(examples("slurmstepd: error: "))
        .hasSizeGreaterThan(15)
        .allSatisfy(
            text ->
                assertThat(readings(text.replace("slurmstepd: ", "[" + time + "] ")))
                    .isEqualTo(readings(text)));
  }

  @Test
  void thatTimeDatesTheEventEvenAfterAnUnfinishedLine() {
    var banner = "error: *** JOB 7 ON n1 CANCELLED AT 2025-03-04T05:06:07 ***";

    assertThat(parse("log", "step 41[2025-03-04T05:06:07.250] " + banner))
        .extracting(Event::signature, Event::time)
        .containsExactly(tuple("slurm.cancelled", Instant.parse("2025-03-04T05:06:07.250Z")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ibv_create_qp failed: Cannot allocate memory",
        "transport retry counter exceeded",
        "CUDA error: unspecified launch failure",
        "could not reach the RDMA server: Connection refused"
      })
  void anotherProgramThatLogsLikeSlurmstepdKeepsItsRule(String message) {
    assertThat(readings("[2025-03-04T05:06:07.250] error: " + message))
        .isNotEmpty()
        .isEqualTo(readings("error: " + message));
  }

  @ParameterizedTest
  @CsvSource({"4100_7(4108), 4100_7", "4100_0(4100), 4100_0", "4100+1(4101), 4100"})
  void everyRuleReadsAnArrayTaskOrAPartOfAJob(String printed, String job) {
    assertThat(examples("JobId=4100\\b"))
        .hasSizeGreaterThan(3)
        .allSatisfy(
            text -> {
              var plain = parse("log", text).get(0);
              assertThat(parse("log", text.replace("JobId=4100", "JobId=" + printed)))
                  .extracting(Event::signature, Event::job, Event::host)
                  .containsExactly(tuple(plain.signature(), job, plain.host()));
            });
  }

  @Test
  void everyRuleReadsAPartOfAHeterogeneousStep() {
    assertThat(examples("(?:STEP |step |StepId=)4100\\.2"))
        .hasSizeGreaterThan(5)
        .allSatisfy(
            text ->
                assertThat(readings(text.replace("4100.2", "4100.2+1"))).isEqualTo(readings(text)));
  }

  @ParameterizedTest
  @CsvSource({
    "/home/ada/fit.o123, 123,",
    "/home/ada/fit.o123.4, 123_4,",
    "fit.v2.e123.0.gz, 123_0,",
    "123.pbs01.OU, 123,",
    "/var/spool/pbs/spool/123[4].pbs01.site.org.OU, 123_4,",
    "123[40].pbs01.ER.zst, 123_40,",
    "slurm-123_4.out, 123_4,",
    "slurm-123_004.out, 123_4,",
    "slurm-123_000.out, 123_0,",
    "slurm-123_4294967294.out, 123,",
    "slurm-123_4.2-n9-9.out, 123_4, 2",
    "slurm-123.2.out, 123, 2",
    "slurm-123.out.1, 123,",
    "slurm-9_1.out.o123.4, 123_4,",
    "slurm-9.2-n9-9.out.o127, 127,",
    "slurm-123.out.o127, 127,"
  })
  void aFilesNameGivesTheIdOfItsJobsRecord(String file, String job, @Nullable String step) {
    assertThat(parse(file, OOM))
        .extracting(Event::subject, Event::step, event -> event.details().get("index"))
        .containsExactly(tuple(Subject.job(job), step, null));
  }

  private static List<String> examples(String pattern) {
    return Catalogue.builtIn().rules().stream()
        .flatMap(rule -> rule.matches().stream())
        .map(Example::text)
        .filter(Pattern.compile(pattern).asPredicate())
        .toList();
  }

  /** All that the events say, but for their text and time. */
  private static List<List<Object>> readings(String text) {
    return parse("log", text).stream()
        .map(
            e ->
                Arrays.<Object>asList(
                    e.signature(),
                    e.eventClass(),
                    e.code(),
                    e.job(),
                    e.step(),
                    e.host(),
                    e.rank(),
                    e.device(),
                    e.peer(),
                    e.details()))
        .toList();
  }

  private static List<Event> parse(String file, String text) {
    return LocalParser.eventsOf(SETTINGS, file, text, WRITTEN);
  }
}
