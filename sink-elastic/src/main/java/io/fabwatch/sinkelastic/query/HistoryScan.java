package io.fabwatch.sinkelastic.query;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.PackedJob;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * One reading of every job and incident, which is whole or fails. It starts at once, so that the
 * server is busy while a report works through the inventory.
 */
public final class HistoryScan implements AutoCloseable {
  /** While one page is received, the server prepares another. */
  private static final int READERS = 2;

  /** About a megabyte each. */
  private static final int PAGES_AHEAD = 32;

  private final ExecutorService threads = Executors.newCachedThreadPool(HistoryScan::daemon);
  private final BlockingQueue<byte[]> pages = new ArrayBlockingQueue<>(PAGES_AHEAD);
  private final List<Future<?>> readers = new ArrayList<>();
  private final Future<List<Incident>> incidents;

  public HistoryScan(ElasticClient elastic, Indices indices, boolean withAccounts) {
    incidents =
        threads.submit(
            () -> new DocumentScanner(elastic, indices).incidentOutlines(SearchFilter.ANY));
    JobPages jobs = new JobPages(elastic, indices, withAccounts);
    Future<Queue<String>> months = threads.submit(() -> new ConcurrentLinkedQueue<>(jobs.months()));
    for (int i = 0; i < READERS; i++) {
      readers.add(
          threads.submit(
              () -> {
                readJobs(jobs, await(months));
                return null;
              }));
    }
  }

  /** Without their evidence and prose. */
  public List<Incident> incidents() throws IOException {
    return await(incidents);
  }

  /** The fields of {@link PackedJob}, in no order. It can be called once. */
  public void forEachJob(Consumer<Job> action) throws IOException {
    try {
      while (!readers.stream().allMatch(Future::isDone) || !pages.isEmpty()) {
        byte[] page = pages.poll(10, TimeUnit.MILLISECONDS);
        if (page != null) {
          PackedJob.forEach(page, action);
        }
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
    for (Future<?> reader : readers) {
      await(reader);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void readJobs(JobPages jobs, Queue<String> months) throws IOException {

    for (String month = months.poll(); month != null; month = months.poll()) {
      jobs.fetch(month, this::pass);
    }
  }

  private void pass(byte[] page) {
    try {
      pages.put(page);
    } catch (InterruptedException closed) {
      throw new CancellationException();
    }
  }

  private static <T> T await(Future<T> reading) throws IOException {
    try {
      return reading.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted while reading history");
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "history reader");
    thread.setDaemon(true);
    return thread;
  }
}
