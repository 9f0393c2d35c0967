package io.fabwatch.ingest.inventory;

import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.records.HostBudget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what pdsh and clush collect: lines with a "host: " prefix, or groups under a banner.
 *
 * <p>A tool's "key: value" looks just like "host: line", so a prefix counts only once that host has
 * opened a report. That also passes over login messages and the errors of ssh and the shell.
 */
final class ParallelShell {
  private static final Pattern PREFIXED = Pattern.compile("([\\w.,\\[\\]-]+):\\s+(.*)");
  private static final Pattern RULE = Pattern.compile("-{5,}");
  private static final String HELP =
      "collect it with 'pdsh -w HOSTS COMMAND' or 'clush -w HOSTS COMMAND', or on one node with:"
          + " COMMAND | sed \"s/^/$(hostname -s): /\"";

  private record Opened(long line, String node, NicTool.Report report) {}

  private final InventoryRows rows;
  private final List<Opened> reports = new ArrayList<>();
  private final Map<String, NicTool.Report> current = new HashMap<>();
  private final Map<String, List<String>> hostsByLabel = new HashMap<>();
  private final HostBudget labelled = new HostBudget();
  private final HostBudget reporting = new HostBudget();
  private @Nullable String banner;

  private ParallelShell(InventoryRows rows) {
    this.rows = rows;
  }

  static boolean recognises(String text) {
    return SysfsCsv.isAmongOtherOutput(text)
        || text.lines().map(CsvTable::trim).anyMatch(line -> opens(line) || opensAfterPrefix(line));
  }

  static void read(String text, InventoryRows rows) {
    List<String> lines = text.lines().map(CsvTable::trim).toList();
    ParallelShell shell = new ParallelShell(rows);
    for (int i = 0; i < lines.size(); i++) {
      if (isRule(lines, i) && isRule(lines, i + 2)) {
        // clush adds the number of hosts.
        shell.banner = lines.get(i + 1).replaceFirst(" \\(\\d+\\)$", "");
        i += 2;
      } else {
        shell.read(i + 1L, lines.get(i));
      }
    }
    shell.reports.forEach(opened -> opened.report().addTo(rows, opened.line(), opened.node()));
    if (SysfsCsv.isAmongOtherOutput(text)) {
      InventoryCsv.read(SysfsCsv.extract(lines), rows);
    }
  }

  private void read(long number, String line) {
    Matcher prefixed = PREFIXED.matcher(line);
    boolean hasPrefix = prefixed.matches();
    if (hasPrefix && opens(prefixed.group(2))) {
      banner = null;
      open(number, prefixed.group(1), prefixed.group(2));
    } else if (hasPrefix
        && hosts(number, prefixed.group(1)).stream().anyMatch(current::containsKey)) {
      extend(number, prefixed.group(1), prefixed.group(2));
    } else if (opens(line)) {
      open(number, banner, line);
    } else if (banner != null) {
      extend(number, banner, line);
    }
  }

  private void open(long number, @Nullable String label, String line) {
    if (label == null) {
      rows.refuse(number, "this output names no host; " + HELP);
    } else if (hosts(number, label).isEmpty()) {
      rows.refuse(number, "'" + label + "' is not a host or a hostlist; " + HELP);
    } else {
      reporting.spend(number, label);
      for (String host : hosts(number, label)) {
        NicTool.Report report = NicTool.open(line).orElseThrow();
        current.put(host, report);
        reports.add(new Opened(number, host, report));
      }
    }
  }

  private void extend(long number, String label, String line) {
    hosts(number, label).stream()
        .flatMap(host -> Stream.ofNullable(current.get(host)))
        .forEach(report -> report.read(line));
  }

  private List<String> hosts(long number, String label) {
    return hostsByLabel.computeIfAbsent(
        label,
        unseen -> {
          labelled.spend(number, label);
          return expand(label);
        });
  }

  /** Empty for what is no hostlist, such as "pdsh@admin" or the task number of srun --label. */
  private static List<String> expand(String label) {
    try {
      return Hostlist.expand(label).stream()
          .map(Hosts::canonical)
          .filter(Objects::nonNull)
          .filter(host -> !host.chars().allMatch(Character::isDigit))
          .distinct()
          .toList();
    } catch (IllegalArgumentException e) {
      return List.of();
    }
  }

  private static boolean opens(String line) {
    return NicTool.open(line).isPresent();
  }

  private static boolean opensAfterPrefix(String line) {
    Matcher prefixed = PREFIXED.matcher(line);
    return prefixed.matches() && opens(prefixed.group(2));
  }

  private static boolean isRule(List<String> lines, int at) {
    return at < lines.size() && RULE.matcher(lines.get(at)).matches();
  }
}
