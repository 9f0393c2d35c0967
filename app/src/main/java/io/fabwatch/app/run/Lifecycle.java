package io.fabwatch.app.run;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a long-running command has started, and what ends it: Ctrl-C, SIGTERM, or a failure. */
public final class Lifecycle implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Lifecycle.class);

  /** Work for a thread of its own. It ends by returning, or by being interrupted. */
  @FunctionalInterface
  public interface Task {
    void run() throws IOException, InterruptedException;
  }

  private final Deque<AutoCloseable> started = new ArrayDeque<>();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();

  /** A lifecycle that also closes when the process is told to end. */
  public static Lifecycle ofProcess() {
    Lifecycle lifecycle = new Lifecycle();
    Runtime.getRuntime().addShutdownHook(new Thread(lifecycle::close, "stop"));
    return lifecycle;
  }

  /** Closes {@code resource} at the end, before all that was started earlier. */
  public synchronized <T extends AutoCloseable> T own(T resource) {
    started.push(resource);
    return resource;
  }

  /** Runs a task until the end. If it fails, everything ends. */
  public void spawn(String name, Task task) {
    spawn(name, task, Thread::interrupt);
  }

  /** For a task that an interrupt does not stop cleanly. */
  public void spawn(String name, Task task, Consumer<Thread> stop) {
    Thread thread =
        new Thread(
            () -> {
              try {
                task.run();
              } catch (IOException | InterruptedException | RuntimeException | Error e) {
                fail(new IOException("the " + name + " stopped", e));
              }
            },
            name);
    thread.setDaemon(true);
    own(
        () -> {
          stop.accept(thread);
          thread.join(Duration.ofSeconds(10).toMillis());
        });
    thread.start();
  }

  /** Has no effect once the end has begun, since stopping makes things fail. */
  public void fail(IOException failure) {
    ended.completeExceptionally(failure);
  }

  /** Waits for the end, and throws the failure that caused it, if one did. */
  public void await() throws IOException, InterruptedException {
    try {
      ended.get();
    } catch (ExecutionException e) {
      throw (IOException) requireNonNull(e.getCause());
    }
  }

  public boolean hasEnded() {
    return ended.isDone();
  }

  @Override
  public synchronized void close() {
    ended.complete(null);
    while (!started.isEmpty()) {
      try {
        started.pop().close();
      } catch (Exception e) {
        LOG.warn("while stopping: {}", Failures.describe(e));
      }
    }
  }
}
