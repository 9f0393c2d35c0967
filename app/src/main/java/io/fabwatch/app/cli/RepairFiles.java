package io.fabwatch.app.cli;

import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.PartsInFiles;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.files.RepairFile;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** What the {@code --repairs} files hold. */
record RepairFiles(List<RepairFile.Entry> entries, String defaultCluster) {
  static RepairFiles read(List<String> files, SiteConfig site) {
    Instant now = Instant.now();
    return new RepairFiles(
        files.stream().flatMap(file -> RepairFile.read(file, site.times(), now).stream()).toList(),
        site.cluster());
  }

  List<Repair> repairs() {
    return entries.stream().map(RepairFile.Entry::repair).toList();
  }

  /** Has them, and those that the inventory shows, end their parts' faults. Returns both. */
  Repairs applyTo(Analysis analysis, Inventories inventories, List<Job> jobs) {
    Repairs all = new Repairs(repairs(), inventories);
    Stream.of(
            Stream.of(defaultCluster),
            inventories.clusters().stream(),
            jobs.stream().map(Job::cluster))
        .flatMap(clusters -> clusters)
        .distinct()
        .forEach(
            cluster ->
                all.all().stream()
                    .filter(repair -> repair.isFor(cluster))
                    .forEach(
                        repair -> analysis.repair(cluster, repair.component(), repair.time())));
    return all;
  }

  /** A complaint for each repair of a part that the other files do not know. */
  List<String> unknownTo(PartsInFiles parts) {
    return entries.stream()
        .filter(entry -> parts.lack(entry.repair()))
        .map(
            entry ->
                entry.where()
                    + ": "
                    + InvalidField.quoted(entry.repair().component())
                    + " is no node, switch or end of a cable in the inventory, jobs or logs")
        .toList();
  }
}
