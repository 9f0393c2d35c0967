package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.transport;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SetAsideTest {
  private static final CorrelationPolicy POLICY = CorrelationPolicy.DEFAULT;
  private static final Inventories INVENTORY = new Inventories(new SimulatedIncident().nics);
  private static final String JOB_1 = "the verdict on job 1 of cluster c";

  /** With {@link BrokenAdvice}, the verdict on this event's job throws. */
  private static final Event POISON =
      DrivenCorrelators.event(Subject.job("1"), "n2", 2, EventClass.SETUP, 1);

  private record BrokenAdvice() implements Advice {
    @Override
    public Optional<String> on(String signature, String code) {
      return Optional.empty();
    }

    @Override
    public List<BurstRule> burstRules() {
      return List.of(new BurstRule("no window", Set.of(POISON.signature()), 1, null, false));
    }
  }

  private final DrivenCorrelators site = new DrivenCorrelators(POLICY);

  @Test
  void aJobIsReportedOnceAndAnalyzedAfterARestartWithTheFix() {
    poisonJobOne();
    site.sees(transport("1", 3, 2));
    site.sees(transport("2", 100, 2));
    assertThat(site.soon()).extracting(Incident::nodes).containsExactly("n1", "n100");
    assertThat(site.failures).extracting(SetAside.Failure::what).containsExactly(JOB_1);

    site.advice = SimulatedIncident.NO_ADVICE;
    site.restart();
    assertThat(site.soon()).extracting(Incident::nodes).containsExactly("n[1-3]", "n100");
  }

  @Test
  void newEvidenceHasAJobTriedAgain() {
    var onlyOnce = new ArrayList<>(List.of(new BrokenAdvice().burstRules()));
    site.advice =
        new Advice() {
          @Override
          public Optional<String> on(String signature, String code) {
            return Optional.empty();
          }

          @Override
          public List<BurstRule> burstRules() {
            return onlyOnce.isEmpty() ? List.of() : onlyOnce.remove(0);
          }
        };
    site.restart();
    site.sees(POISON);
    site.soon();
    assertThat(site.soon()).isEmpty();

    site.sees(transport("1", 3, 2));
    assertThat(site.soon()).extracting(Incident::nodes).containsExactly("n[2-3]");
  }

  @Test
  void anIncidentThatCanNeverCloseGoesWithItsEvidence() {
    poisonJobOne();
    assertThat(site.after(Duration.ofHours(1))).hasSize(1);

    assertThat(site.after(POLICY.retention())).isEmpty();
    assertThat(site.jobSummaryRows()).isZero();
  }

  @Test
  void aFailedSearchKeepsItsParentsAndPassesNewIncidentsOn() {
    var story = new SimulatedIncident();
    story.job("1", "ada", "n[0-40]");
    IntStream.range(0, 8).forEach(node -> story.linkDown("n" + node));
    story.survivors("1", 16, 40);
    site.learns(story.nics);
    story.jobs.forEach(site::learns);
    story.events.forEach(site::sees);
    var outage = site.soon();
    assertThat(outage).anyMatch(incident -> incident.parent() != null);

    site.clusterPolicy = new CorrelationPolicy(null, null, POLICY.retention(), 0, null);
    site.restart();
    site.sees(transport("2", 200, 9000));

    assertThat(site.soon()).containsAll(outage).hasSize(outage.size() + 1);
    site.sees(transport("2", 201, 9000));
    site.soon();
    assertThat(site.failures)
        .extracting(SetAside.Failure::what)
        .containsExactly("the search for common causes in cluster c");
  }

  @Test
  void anAnalysisNamesWhatItLeftOut() {
    var analysis =
        new Analysis(new IncidentAnalyzer(POLICY, new BrokenAdvice()), INVENTORY, List.of());
    Stream.of(POISON, transport("2", 100, 2)).forEach(analysis::observe);
    var result = analysis.finish();

    assertThat(result.incidents()).extracting(Incident::nodes).containsExactly("n100");
    assertThat(result.setAside()).extracting(SetAside.Failure::what).containsExactly(JOB_1);
  }

  /** Job 1 has an open incident on n1, and then its verdict throws. */
  private void poisonJobOne() {
    site.advice = new BrokenAdvice();
    site.restart();
    site.sees(transport("1", 1, 0));
    site.soon();
    site.sees(POISON);
    site.soon();
  }
}
