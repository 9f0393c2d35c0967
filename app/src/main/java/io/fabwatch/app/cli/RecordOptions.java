package io.fabwatch.app.cli;

import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.inventory.InventoryImport;
import io.fabwatch.ingest.jobs.JobFiles;
import io.fabwatch.ingest.text.TextFile;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The files that say what the cluster is made of and what ran on it. */
final class RecordOptions {
  @Option(
      names = "--inventory",
      paramLabel = "FILE",
      description = "Inventory in any format of docs/inventory.md; may be repeated.")
  List<String> inventoryFiles = new ArrayList<>();

  @Option(
      names = "--jobs",
      paramLabel = "FILE",
      description = "Job records in any format of docs/jobs.md; may be repeated.")
  List<String> jobFiles = new ArrayList<>();

  @Option(
      names = "--repairs",
      paramLabel = "FILE",
      description = "Repairs as JSON, in the format of docs/actions.md; may be repeated.")
  List<String> repairFiles = new ArrayList<>();

  RepairFiles repairs(SiteConfig site) {
    return RepairFiles.read(repairFiles, site);
  }

  static List<Nic> inventory(List<String> files, SiteConfig site, Terminal terminal) {
    return imported(files, site, terminal).rows();
  }

  static InventoryImport imported(List<String> files, SiteConfig site, Terminal terminal) {
    InventoryImport all = new InventoryImport(site.cluster(), site.times(), terminal::say);
    files.forEach(file -> all.add(file, TextFile.readWhole(file)));
    return all;
  }

  static List<Job> jobs(List<String> files, SiteConfig site) {
    return files.stream()
        .flatMap(
            file ->
                JobFiles.read(file, TextFile.readWhole(file), site.cluster(), site.times())
                    .stream())
        .toList();
  }
}
