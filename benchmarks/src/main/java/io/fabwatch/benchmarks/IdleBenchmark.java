package io.fabwatch.benchmarks;

import io.fabwatch.local.servers.Ports;
import java.util.Optional;

/**
 * The CPU time of an {@code up} that is given nothing: its broker and pipeline, without
 * Elasticsearch.
 */
public final class IdleBenchmark implements Benchmark {
  /** Tasks slow their timers after half a minute, and compiling goes on for longer. */
  private static final int SETTLING_MILLIS = 90_000;

  private static final int MEASURED_MILLIS = 60_000;

  @Override
  public String name() {
    return "idle";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    int http = Ports.anyFree();
    ProcessBuilder command =
        context.command(
            "up",
            "--data=" + context.folder().resolve(name()),
            "--kafka-port=" + Ports.anyFree(),
            "--elastic-port=" + Ports.anyFree(),
            "--http-port=" + http);
    Optional.ofNullable(context.options().elasticZip())
        .ifPresent(zip -> command.command().add("--elastic-zip=" + zip));
    Process up = context.start(command);
    try {
      String address = "http://" + Ports.LOOPBACK + ":" + http;
      context.await("up to be ready", () -> !up.isAlive() || FabwatchProcess.isReady(address));
      context.check(up.isAlive(), "up to start");
      Thread.sleep(context.scaled(SETTLING_MILLIS));
      double before = FabwatchProcess.cpuSeconds(up);
      Stopwatch watch = Stopwatch.start();
      Thread.sleep(context.scaled(MEASURED_MILLIS));
      double share = (FabwatchProcess.cpuSeconds(up) - before) / watch.seconds();
      context.check(FabwatchProcess.isReady(address), "heartbeats to go on");
      context.report("An idle `up`, without Elasticsearch", "%.3f of a core", share);
    } finally {
      up.destroy();
      up.waitFor();
    }
  }
}
