package gridjudge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;

/** An agent that samples a Java or Kotlin solution. docs/languages.md describes what a sampler writes. */
public final class Sampler extends Thread {
  private static final long INTERVAL_NANOSECONDS = 4_000_000;
  private static final int MOST_LINES = 24;
  private static final int MOST_FRAMES = 64;

  private final String source = System.getenv("GRIDJUDGE_SOURCE");
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final PrintStream log = new PrintStream(new FileOutputStream(FileDescriptor.err));

  private Sampler() {}

  public static void premain(String options) {
    Sampler sampler = new Sampler();
    sampler.setDaemon(true);
    sampler.start();
  }

  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(INTERVAL_NANOSECONDS);
      for (ThreadInfo thread : threads.dumpAllThreads(false, false, MOST_FRAMES)) {
        if (thread.getThreadState() == State.RUNNABLE) report(thread.getStackTrace());
      }
    }
  }

  private void report(StackTraceElement[] frames) {
    StringBuilder text = new StringBuilder("\n#sample");
    int lines = 0;
    for (StackTraceElement frame : frames) {
      if (source.equals(frame.getFileName()) && lines++ < MOST_LINES) text.append(' ').append(frame.getLineNumber());
    }
    if (lines > 0) log.print(text.append('\n'));
  }
}
