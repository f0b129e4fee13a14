package gridjudge.warm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The threads of the current run. */
final class RunThreads extends ThreadGroup {
  private static final long LONGEST_WAIT_MILLIS = 20;
  private static final int WAITS_FOR_STOP = 15;

  RunThreads() {
    super("main");
  }

  /** Waits until the run has ended, or only daemon threads are left. */
  void await(TimeLimit limit) throws InterruptedException {
    while (Hooks.ending == null) {
      Thread[] threads = alive();
      Thread awaited = null;
      for (Thread thread : threads) {
        if (!thread.isDaemon()) awaited = thread;
      }
      if (awaited == null) return;
      long left = limit.left(threads);
      if (left <= 0) {
        Hooks.end("time");
      } else {
        awaited.join(Math.min(left / 1_000_000 + 1, LONGEST_WAIT_MILLIS));
      }
    }
  }

  /** The run must have ended. False if a thread is left, such as one that is busy in the library. */
  boolean awaitStop() throws InterruptedException {
    for (int waits = 0; waits < WAITS_FOR_STOP; waits++) {
      Thread[] threads = alive();
      if (threads.length == 0) return true;
      for (Thread thread : threads) thread.interrupt();
      threads[0].join(LONGEST_WAIT_MILLIS);
    }
    return false;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    Hooks.caught(error);
    if (Hooks.ending != null) return;
    // A class of the library that was being initialised when a stack overflowed cannot be used again.
    if (error instanceof LinkageError && !(error instanceof ExceptionInInitializerError)) Hooks.end("fresh");
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Throwable each = error; each != null && seen.add(each); each = each.getCause()) hideRunnerFrames(each);
    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
    error.printStackTrace();
  }

  private static void hideRunnerFrames(Throwable error) {
    List<StackTraceElement> kept = new ArrayList<>();
    for (StackTraceElement frame : error.getStackTrace()) {
      String owner = frame.getClassName();
      if (owner.equals(Runner.class.getName())) break;
      if (!owner.startsWith("gridjudge.warm.") && !owner.contains(".reflect.")) kept.add(frame);
    }
    error.setStackTrace(kept.toArray(new StackTraceElement[0]));
  }

  private Thread[] alive() {
    Thread[] threads = new Thread[activeCount() + 1];
    return Arrays.copyOf(threads, enumerate(threads));
  }
}
