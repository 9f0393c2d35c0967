package io.fabwatch.app.faults;

import static java.time.Duration.ofSeconds;

import io.fabwatch.app.testbed.Testbed;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The faults that the shared servers allow, in one short run. {@link LongFaults} has them all. */
class FaultsIT {
  private static final long SEED = 1;

  @Test
  void faultsLeaveTheSameDocumentsAsAnUndisturbedRun(@TempDir Path folder) throws Exception {
    var registry = URI.create(Testbed.registry());
    var plan =
        new FaultRun.Plan(
            SEED, new Load(SEED, 10), 2, folder, Testbed.KAFKA, Testbed.ELASTIC, registry);

    try (var run = new FaultRun("disturbed", plan)) {
      var first = run.site.launch();
      var second = run.site.launch();
      var expected = FaultRun.undisturbed("calm", plan);
      first.awaitReady();
      second.awaitReady();

      run.feed(ofSeconds(30));
      run.refuse(run.elasticGate, FaultProxy.Mode.BUSY, ofSeconds(1), "Elasticsearch");
      run.registryDown(ofSeconds(1));
      run.idle(ofSeconds(2));
      run.kill(first.process(), "the first instance");
      run.wipeStores(first);
      first.process().start();
      run.refuse(run.elasticGate, FaultProxy.Mode.DOWN, ofSeconds(1), "Elasticsearch");
      run.readOnly(second, ofSeconds(1));

      run.endsWith(expected);
    }
  }
}
