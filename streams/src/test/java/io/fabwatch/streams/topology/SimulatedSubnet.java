package io.fabwatch.streams.topology;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.inventory.InventoryImport;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A simulated InfiniBand subnet, with what OpenSM logs of its faults and what jobs print. Four
 * leaves have four ports for nodes each. With one rail, n1 to n4 are on leaf1; with two, they are
 * on leaf1 and leaf2. Port 10 + S of leaf L leads to port L of spine S.
 */
final class SimulatedSubnet {
  static final Instant START = Instant.parse("2025-05-06T07:00:00Z");

  private record End(String owner, int port) {}

  final List<LogLine> lines = new ArrayList<>();
  final List<Job> jobs = new ArrayList<>();

  private final Map<String, Map<Integer, End>> ports = new TreeMap<>();
  private final List<String> addresses = new ArrayList<>();
  private boolean imported = true;
  private String table = "";
  private Instant now = START;
  private long offset;

  SimulatedSubnet(int rails) {
    for (int node = 0; node < 16 / rails; node++) {
      for (int rail = 0; rail < rails; rail++) {
        cable(
            "leaf" + (node / 4 * rails + rail + 1),
            node % 4 + 1,
            "n" + (node + 1) + " mlx5_" + rail,
            1);
      }
    }
    for (int leaf = 1; leaf <= 4; leaf++) {
      cable("leaf" + leaf, 11, "spine1", leaf).cable("leaf" + leaf, 12, "spine2", leaf);
    }
  }

  SimulatedSubnet cable(String one, int port, String other, int otherPort) {
    ports.computeIfAbsent(one, key -> new TreeMap<>()).put(port, new End(other, otherPort));
    ports.computeIfAbsent(other, key -> new TreeMap<>()).put(otherPort, new End(one, port));
    return this;
  }

  SimulatedSubnet withoutCabling() {
    imported = false;
    return this;
  }

  /** Imports a site's own CSV in place of the output of ibnetdiscover. */
  SimulatedSubnet cabledBy(String csv) {
    table = csv;
    return this;
  }

  SimulatedSubnet at(Instant time) {
    now = time;
    return this;
  }

  SimulatedSubnet after(Duration pause) {
    return at(now.plus(pause));
  }

  SimulatedSubnet seconds(int pause) {
    return after(Duration.ofSeconds(pause));
  }

  SimulatedSubnet unplug(String name, int port) {
    var far = ports.get(name).get(port).owner();
    return isSwitch(far) ? trap(name).trap(far) : trap(name).removed(far);
  }

  SimulatedSubnet plug(String name, int port) {
    var far = ports.get(name).get(port).owner();
    return isSwitch(far) ? trap(name).trap(far) : trap(name).discovered(far);
  }

  SimulatedSubnet flap(String name, int port, int times) {
    IntStream.range(0, times)
        .forEach(i -> unplug(name, port).seconds(4).plug(name, port).seconds(4));
    return this;
  }

  SimulatedSubnet powerOff(String name) {
    neighbours(name, true).forEach(this::trap);
    removed(name);
    neighbours(name, false).forEach(this::removed);
    return this;
  }

  SimulatedSubnet powerOn(String name, String... staysAway) {
    neighbours(name, true).forEach(this::trap);
    discovered(name).seconds(20).trap(name);
    neighbours(name, false).stream()
        .filter(adapter -> !List.of(staysAway).contains(adapter))
        .forEach(this::discovered);
    return this;
  }

  SimulatedSubnet trap(String name) {
    return log("log_trap_info: Received Generic Notice type:1 num:128 (Link state change) Producer:2 (Switch) from LID:%d TID:0x01"
            .formatted(lid(name)))
        .log(
            "log_notice: Reporting Urgent Notice \"Link state change\" from switch LID %d, GUID 0x%016x"
                .formatted(lid(name), guid(name)));
  }

  /** NVIDIA's build of OpenSM names the port. */
  SimulatedSubnet portState(String name, int port, String change) {
    return log(
        "osm_spst_rcv_process: Switch 0x%x %s port %d changed state from %s"
            .formatted(guid(name), description(name), port, change));
  }

  SimulatedSubnet removed(String name) {
    return log(
        "drop_mgr_remove_port: Removed port with GUID:0x%016x LID range [%d, %<d] of node:%s"
            .formatted(guid(name), lid(name), description(name)));
  }

  SimulatedSubnet discovered(String name) {
    return log(
        "state_mgr_report_new_ports: Discovered new port with GUID:0x%016x LID range [%d,%<d] of node: %s"
            .formatted(guid(name), lid(name), description(name)));
  }

  /** The subnet manager runs on n1, which jobs also use. */
  SimulatedSubnet log(String message) {
    return add("n1", "/var/log/opensm.log", "000100 [AB12C700] 0x02 -> " + message);
  }

  SimulatedSubnet managerLosesItsLink() {
    List.copyOf(ports.keySet()).forEach(this::removed);
    return add("n1", "/var/log/opensm.log", "000100 [AB12C700] 0x80 -> Entering DISCOVERING state");
  }

  SimulatedSubnet kernelSeesLinkDown(String host) {
    return add(host, "/var/log/messages", "mlx5_core 0000:41:00.0 ib0: Link down");
  }

  SimulatedSubnet repair(String component) {
    lines.add(PortEvent.repairLine(TestCluster.CLUSTER, component, now));
    return this;
  }

  SimulatedSubnet runs(String job, String nodes) {
    jobs.add(TestCluster.running(job, nodes, now.minusSeconds(3600)));
    return this;
  }

  /** A job of an hour, whose first node gives up on a peer now. */
  SimulatedSubnet fails(String job, String nodes) {
    return fails(job, nodes, Duration.ofHours(1));
  }

  SimulatedSubnet fails(String job, String nodes, Duration after) {
    jobs.add(TestCluster.ended(job, nodes, "FAILED", now.minus(after), now.plusSeconds(5)));
    return prints(
        job,
        "[%d.000001] [%s:77:0] ib_mlx5_log.c:179 UCX ERROR Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)"
            .formatted(now.getEpochSecond(), Hostlist.expand(nodes).get(0)));
  }

  SimulatedSubnet prints(String job, String text) {
    return add(null, "slurm-" + job + ".out", text);
  }

  /** The cabling, as imported from the output of ibnetdiscover. */
  List<Nic> inventory() {
    var text = new StringBuilder();
    ports.forEach(
        (name, cables) -> {
          text.append(
              isSwitch(name)
                  ? "Switch\t24 \"%s\"\t\t# \"%s\" base port 0 lid %d lmc 0\n"
                      .formatted(id(name), description(name), lid(name))
                  : "Ca\t1 \"%s\"\t\t# \"%s\"\n".formatted(id(name), name));
          cables.forEach((port, far) -> text.append(portLine(name, port, far)));
          text.append('\n');
        });
    var rows = new InventoryImport(TestCluster.CLUSTER, Engine.PARSING.times(), note -> {});
    if (table.isEmpty()) {
      rows.add("ibnetdiscover.txt", text.toString());
    } else {
      rows.add("cabling.csv", table);
    }
    return imported ? rows.rows() : List.of();
  }

  void tell(Engine engine) {
    engine.inventory(inventory());
    jobs.forEach(engine::job);
    engine.lines(lines);
  }

  /** What {@code analyze} finds, earliest first. */
  List<Incident> incidents() {
    var engine = new LocalEngine();
    tell(engine);
    return engine.incidents().stream().sorted(Incident.NEWEST_FIRST.reversed()).toList();
  }

  /** Each incident that has no parent, in brief. */
  List<String> verdicts() {
    return incidents().stream()
        .filter(incident -> incident.parent() == null)
        .map(
            incident ->
                Words.of(incident.verdict().kind())
                    + " "
                    + incident.verdict().suspects()
                    + (incident.jobs().isEmpty() ? "" : " jobs " + incident.jobs())
                    + (incident.page() ? " page" : "")
                    + (incident.state() == Incident.State.OPEN ? " open" : ""))
        .toList();
  }

  Incident fault() {
    return incidents().stream()
        .filter(incident -> incident.parent() == null && incident.scope() == Incident.Scope.FABRIC)
        .findFirst()
        .orElseThrow();
  }

  private SimulatedSubnet add(String host, String file, String text) {
    now = now.plusMillis(1);
    lines.add(new LogLine(now, null, host, file, offset += 500, null, null, text));
    return this;
  }

  private String portLine(String name, int port, End far) {
    return "[%d]%s\t\"%s\"[%d]%s\t\t# %s\"%s\" lid %d 4xHDR\n"
        .formatted(
            port,
            portGuid(name),
            id(far.owner()),
            far.port(),
            portGuid(far.owner()),
            isSwitch(name) ? "" : "lid " + lid(name) + " lmc 0 ",
            description(far.owner()),
            lid(far.owner()));
  }

  private String id(String name) {
    return "%s-%016x".formatted(isSwitch(name) ? "S" : "H", guid(name));
  }

  private String portGuid(String name) {
    return isSwitch(name) ? "" : "(%x) ".formatted(guid(name));
  }

  private List<String> neighbours(String name, boolean switches) {
    return ports.get(name).values().stream()
        .map(End::owner)
        .filter(owner -> isSwitch(owner) == switches)
        .toList();
  }

  private static boolean isSwitch(String name) {
    return !name.contains(" ");
  }

  private static String description(String name) {
    return isSwitch(name) ? "MF0;" + name + ":MQM8700/U1" : name;
  }

  private int lid(String name) {
    if (!addresses.contains(name)) {
      addresses.add(name);
    }
    return addresses.indexOf(name) + 1;
  }

  private long guid(String name) {
    return 0x2c90300000000L + lid(name);
  }
}
