package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.hooks.HookPlanner;
import io.fabwatch.alerts.hooks.HookPolicy;
import io.fabwatch.alerts.hooks.Invocation;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the site's hooks while this process is their leader: read, decide, save, and only then start
 * the command. A crash can thus lose a command, which then shows as failed, but never repeat one.
 * It has a thread and a leader of its own, so that a slow command delays no page.
 */
public final class HookDispatcher {
  public static final List<Topic> TOPICS =
      List.of(
          Topic.HOOKS,
          Topic.INCIDENTS,
          Topic.MAINTENANCE,
          Topic.INVENTORY,
          Topic.ACTIONS,
          Topic.REPAIRS);

  private static final Logger LOG = LoggerFactory.getLogger(HookDispatcher.class);
  private static final Duration STEP = Duration.ofSeconds(1);
  private static final Duration RETRY = Duration.ofSeconds(5);

  private final KafkaConnection connection;
  private final HookPolicy policy;
  private final CommandRunner runner;
  private final HookMeters meters;
  private final CountDownLatch stopped = new CountDownLatch(1);

  public HookDispatcher(
      KafkaConnection connection, HookPolicy policy, CommandRunner runner, MeterRegistry registry) {
    this.connection = connection;
    this.policy = policy;
    this.runner = runner;
    meters = new HookMeters(registry);
  }

  /** The consumer group, and the transactional id. */
  public static String name(KafkaConnection connection) {
    return connection.prefix() + ".hooks";
  }

  /** Runs until {@link #stop}. */
  public void run() throws InterruptedException {
    try (LeaderElection election = new LeaderElection(connection, Topic.HOOKS, name(connection))) {
      while (isRunning()) {
        try {
          if (election.take(STEP)) {
            serve(election);
          }
        } catch (KafkaException | RegistryException e) {
          LOG.warn("no hook runs for now: {}", Failures.describe(e));
          if (stopped.await(RETRY.toMillis(), TimeUnit.MILLISECONDS)) {
            return;
          }
        }
      }
    }
  }

  public void stop() {
    stopped.countDown();
  }

  private boolean isRunning() {
    return stopped.getCount() > 0;
  }

  private void serve(LeaderElection election) throws InterruptedException {
    try (FencedWriter writer = new FencedWriter(connection, Topic.HOOKS, name(connection));
        TopicReader reader = new TopicReader(connection, TOPICS.toArray(Topic[]::new))) {
      writer.takeOver();
      HookPlanner planner = new HookPlanner(policy);
      Duration pause = Duration.ZERO;
      while (isRunning()
          && election.keep(pause)
          && reader.catchUp(
              entry -> take(entry, planner), () -> isRunning() && election.keep(Duration.ZERO))) {
        meters.leading(true);
        HookPlanner.Step step = planner.next(now());
        save(step, writer);
        Invocation command = step.command();
        if (command != null) {
          save(planner.ended(run(command)), writer);
        }
        pause = command == null ? STEP : Duration.ZERO;
      }
    } finally {
      meters.leading(false);
    }
  }

  private void take(TopicReader.Entry entry, HookPlanner planner) {
    Object value = entry.value();
    if (value instanceof HookRun run) {
      planner.saved(run);
      meters.read(run);
    } else if (value instanceof Incident incident) {
      planner.incident(incident, entry.time(), now());
    } else if (value instanceof Action action) {
      planner.site().action(action);
    } else if (value instanceof Repair repair) {
      planner.site().repair(repair);
    } else if (entry.topic() == Topic.INCIDENTS) {
      planner.superseded(entry.key());
    } else if (entry.topic() == Topic.MAINTENANCE) {
      planner.site().window(entry.key(), (Maintenance) value);
    } else if (entry.topic() == Topic.INVENTORY) {
      planner.site().nic(entry.key(), (Nic) value);
    }
  }

  private HookRun run(Invocation command) throws InterruptedException {
    HookRun run = command.run();
    CommandRunner.Result result = runner.run(command.arguments(), command.input());
    return result.succeeded()
        ? run.endedAs(HookRun.Outcome.DONE, now(), run.detail())
        : run.endedAs(HookRun.Outcome.FAILED, now(), result.failure() + "; ran " + run.detail());
  }

  private void save(HookPlanner.Step step, FencedWriter writer) {
    writer.save(step.runs(), HookRun::id, step.forgotten());
    step.runs().forEach(meters::decided);
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }
}
