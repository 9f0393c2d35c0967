package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.incident.EventSummary;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a job's ranks ran: as its lines say, and for PyTorch also as follows from its node list.
 */
final class RankHosts {
  /** Users can print any number, and the ranks up to it are enumerated. */
  static final int MOST_RANKS = 1 << 20;

  static final String LOCAL_RANK = "local_rank";
  private static final int MOST_PER_NODE = 128;

  /** The usual numbers of GPUs in a node. */
  private static final Set<Integer> USUAL_PER_NODE = Set.of(1, 2, 4, 8, 16);

  private final Map<Integer, String> printed = new TreeMap<>();
  private final Map<Integer, String> hostByBlock = new HashMap<>();
  private final Set<Integer> guessedBlocks = new HashSet<>();
  private int perNode;
  private int size;
  private boolean sizeKnown;

  /** {@code summaries} are earliest first. */
  RankHosts(List<EventSummary> summaries, JobNodes nodes) {
    Map<Integer, String> labelled = new HashMap<>();
    boolean torch = false;
    for (EventSummary summary : summaries) {
      Event event = summary.first();
      if (Placement.is(event)) {
        continue;
      }
      boolean waits = WaitReport.of(event) != null;
      boolean worker = event.details().containsKey(LOCAL_RANK);
      torch |= waits || worker;
      summary.ranks().forEach(this::count);
      WaitReport.number(event, WaitReport.MEMBERS)
          .ifPresent(members -> count(members.intValue() - 1));
      int offset = WaitReport.offset(event).orElse(0);
      if (offset < 0) {
        summary.ranks().forEach(label -> count(label - offset));
      }
      String node = nodes.reporterOf(summary);
      if (node != null && offset >= 0 && (!waits || event.rank() != null)) {
        Map<Integer, String> into = waits || worker ? printed : labelled;
        summary.ranks().forEach(rank -> into.putIfAbsent(rank, node));
        addLowerWorkers(event, node);
      }
    }
    addCommunicator(summaries, nodes);
    if (!(torch || sizeKnown) || !areAgents(labelled)) {
      labelled.forEach(printed::putIfAbsent);
    }
    if (torch) {
      layOut(nodes.inOrder);
    }
  }

  /** The host that a line gives for the rank. */
  @Nullable String printed(int rank) {
    return printed.get(rank);
  }

  @Nullable String host(int rank) {
    String host = printed.get(rank);
    return host != null || perNode == 0 ? host : hostByBlock.get(rank / perNode);
  }

  SortedSet<String> hosts(Collection<Integer> ranks) {
    return ranks.stream()
        .map(this::host)
        .filter(Objects::nonNull)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Whether the rank's host rests on nothing but the order of the job's node list. */
  boolean isGuess(int rank) {
    return !printed.containsKey(rank) && perNode > 0 && guessedBlocks.contains(rank / perNode);
  }

  /** How many ranks the job has at least. */
  int size() {
    return size;
  }

  /** Whether it has no more than that. */
  boolean sizeKnown() {
    return sizeKnown;
  }

  private void count(int rank) {
    if (rank < MOST_RANKS) {
      size = Math.max(size, rank + 1);
    }
  }

  /** torchrun numbers the workers of a node in a row. */
  private void addLowerWorkers(Event event, String node) {
    Integer rank = event.rank();
    long local = WaitReport.number(event, LOCAL_RANK).orElse(0L);
    for (int i = 1; rank != null && i <= Math.min(Math.min(local, rank), MOST_PER_NODE); i++) {
      printed.putIfAbsent(rank - i, node);
    }
  }

  /**
   * NCCL numbers ranks within each communicator, so only one that spans the job gives the job's
   * numbers. A restart may move ranks, and the start that came last before a hang counts.
   */
  private void addCommunicator(List<EventSummary> summaries, JobNodes nodes) {
    int largest = summaries.stream().mapToInt(RankHosts::communicatorSize).max().orElse(0);
    if (largest == 0 || largest < size) {
      return;
    }
    Map<Integer, String> placed = new HashMap<>();
    boolean hung = false;
    for (EventSummary summary : summaries) {
      hung |= WaitReport.showsHang(summary.first());
      String node = communicatorSize(summary) == largest ? nodes.reporterOf(summary) : null;
      for (int rank : summary.ranks()) {
        if (node != null && !(hung && placed.containsKey(rank))) {
          placed.put(rank, node);
        }
      }
    }
    placed.forEach(printed::putIfAbsent);
    size = largest;
    sizeKnown = true;
  }

  private static int communicatorSize(EventSummary summary) {
    long ranks = WaitReport.number(summary.first(), Placement.COMMUNICATOR_SIZE).orElse(0L);
    return Placement.is(summary.first()) && ranks <= MOST_RANKS ? (int) ranks : 0;
  }

  /** With one torchrun on each node, the launcher's task numbers count nodes, not ranks. */
  private boolean areAgents(Map<Integer, String> labelled) {
    return Set.copyOf(labelled.values()).size() == labelled.size()
        && labelled.keySet().stream().allMatch(task -> task < size - 1);
  }

  /** Gives each node an equal block of ranks, unless a line contradicts that. */
  private void layOut(List<String> nodes) {
    int block = blockSize(nodes.size());
    if (block == 0) {
      return;
    }
    perNode = block;
    printed.forEach((rank, host) -> hostByBlock.put(rank / block, host));
    Set<String> seen = Set.copyOf(hostByBlock.values());
    boolean fills =
        !nodes.isEmpty()
            && new HashSet<>(nodes).containsAll(seen)
            && (sizeKnown ? size == block * nodes.size() : size <= block * nodes.size());
    if (!fills) {
      return;
    }
    size = block * nodes.size();
    sizeKnown |= !seen.isEmpty();
    List<String> unseen = nodes.stream().filter(node -> !seen.contains(node)).toList();
    List<Integer> free =
        IntStream.range(0, nodes.size()).filter(i -> !hostByBlock.containsKey(i)).boxed().toList();
    boolean inOrder =
        hostByBlock.entrySet().stream()
            .allMatch(known -> nodes.indexOf(known.getValue()) == known.getKey());
    if (free.size() == unseen.size() && (inOrder || unseen.size() == 1)) {
      IntStream.range(0, free.size()).forEach(i -> hostByBlock.put(free.get(i), unseen.get(i)));
      if (unseen.size() > 1 && seen.size() < 2) {
        guessedBlocks.addAll(free);
      }
    }
  }

  /** The least number of ranks per node that fits all that is known, or 0 if none does. */
  private int blockSize(int nodes) {
    int least = nodes == 0 ? 1 : Math.max(1, (size + nodes - 1) / nodes);
    if (printed.isEmpty()) {
      // The last rank of all may be the silent one, but more than that is too much to assume.
      boolean evident = nodes == 1 || (USUAL_PER_NODE.contains(least) && least * nodes - size <= 1);
      return nodes > 0 && evident ? least : 0;
    }
    return IntStream.rangeClosed(least, MOST_PER_NODE).filter(this::fits).findFirst().orElse(0);
  }

  private boolean fits(int block) {
    Map<Integer, String> hosts = new HashMap<>();
    Map<String, Integer> blocks = new HashMap<>();
    return printed.entrySet().stream()
        .allMatch(
            known -> {
              int index = known.getKey() / block;
              String host = known.getValue();
              return host.equals(hosts.computeIfAbsent(index, key -> host))
                  && index == blocks.computeIfAbsent(host, key -> index);
            });
  }
}
