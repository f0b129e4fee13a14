package gridjudge.warm;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Decides when a run has used its time. It counts the processor time of the solution's threads, so neither a busy host
 * nor the JVM's compiler shortens a run. All times are in nanoseconds.
 */
final class TimeLimit {
  // For the first use of a part of the library, such as formatting or lambdas, which a later run does not pay again.
  private static final long LOADING_ALLOWANCE = 250_000_000;
  private static final long MUCH_HEAP = 24 << 20; // more than the young generation, so it is not only garbage
  private static long loadedClasses;

  private final long limit;
  private final long startedAt = System.nanoTime();
  private final long heapAtStart = heapInUse();
  private long deadline;
  private long processDeadline;

  /** Loading these takes as long as hundreds of runs, so it is left until a run is slow. */
  private static final class Meters {
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    static final ClassLoadingMXBean CLASSES = ManagementFactory.getClassLoadingMXBean();
    static final OperatingSystemMXBean PROCESS = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  }

  TimeLimit(long limit) {
    this.limit = limit;
    deadline = limit;
  }

  /** At least how long these threads may still run. It is not positive once the time is used. */
  long left(Thread[] threads) {
    long elapsed = System.nanoTime() - startedAt;
    if (elapsed < limit) return limit - elapsed;

    // A solution that fills the heap uses most of its time in the collector's thread.
    long process = Meters.PROCESS.getProcessCpuTime();
    if (processDeadline == 0) processDeadline = process + limit / 2;
    if (process > processDeadline && heapInUse() - heapAtStart > MUCH_HEAP) return 0;

    long used = 0;
    for (Thread thread : threads) used += Math.max(usedBy(thread), 0);
    if (used >= deadline && Meters.CLASSES.getTotalLoadedClassCount() != loadedClasses) {
      loadedClasses = Meters.CLASSES.getTotalLoadedClassCount();
      deadline = Math.min(used + Math.min(limit, LOADING_ALLOWANCE / 10), limit + LOADING_ALLOWANCE);
    }
    return deadline - used;
  }

  private static long heapInUse() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  @SuppressWarnings("deprecation") // its replacement needs Java 19
  private static long usedBy(Thread thread) {
    return Meters.THREADS.getThreadCpuTime(thread.getId());
  }
}
