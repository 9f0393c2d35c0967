package io.fabwatch.app.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** A real OpenSM on an InfiniBand subnet that ibsim simulates. The two talk over Unix sockets. */
public final class IbSim implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  public final Path log;

  private final Path folder;
  private final String socket = "fabwatch-" + UUID.randomUUID().toString().substring(0, 8);
  private final List<Process> processes = new ArrayList<>();
  private final String launcher = Programs.require("ibsim-run", "install ibsim-utils");

  public IbSim(Path folder) {
    this.folder = folder;
    log = folder.resolve("opensm.log");
  }

  /** Starts the subnet of an ibsim net file, with the manager on the named adapter. */
  public void start(String net, String manager) throws IOException {
    var opensm = Programs.require("opensm", "install opensm");
    var file = Files.writeString(folder.resolve("net"), net);
    run("ibsim.out", manager, Programs.require("ibsim", "install ibsim-utils"), "-s", "" + file);
    var settings = Files.writeString(folder.resolve("opensm.conf"), "force_log_flush TRUE\n");
    // Its library waits for the simulator to listen.
    run("opensm.out", manager, launcher, opensm, "-F", "" + settings, "-f", "" + log);
    await().atMost(PATIENCE).untilAsserted(() -> assertThat(log).content().contains("SUBNET UP"));
  }

  /** The output of ibnetdiscover, run on the named adapter. */
  public Path discover(String adapter) throws Exception {
    var program = Programs.require("ibnetdiscover", "install infiniband-diags");
    var process = run("ibnetdiscover.txt", adapter, launcher, program);
    assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
    return folder.resolve("ibnetdiscover.txt");
  }

  /** Gives ibsim a command such as {@code Unlink "NODE"[PORT]}. */
  public void command(String line) throws IOException {
    var console = processes.get(0).getOutputStream();
    console.write((line + "\n").getBytes(UTF_8));
    console.flush();
  }

  private Process run(String output, String adapter, String... command) throws IOException {
    var builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve(output).toFile())
            .redirectError(folder.resolve(output + ".err").toFile());
    var environment = builder.environment();
    environment.put("IBSIM_SOCKNAME", socket);
    environment.put("SIM_HOST", adapter);
    environment.put("OSM_CACHE_DIR", folder.toString());
    environment.put("OSM_TMP_DIR", folder.toString());
    environment.put("TZ", "UTC");
    var process = builder.start();
    processes.add(process);
    return process;
  }

  @Override
  public void close() {
    processes.forEach(process -> process.destroyForcibly().onExit().join());
  }
}
