// The warm runner for Java and Kotlin. docs/languages.md describes the protocol. Its command line is the main class
// and that class's arguments. These files use no lambdas, which are slow to link.
package gridjudge.warm;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;

public final class Runner implements Runnable {
  // An endless recursion should cost about as much as an endless loop, so the stack grows with the time limit. It also
  // grows with the input, for a recursion that visits every cell.
  private static final long LEAST_STACK = 512 << 10;
  private static final long MOST_STACK = 64 << 20;
  private static final long STACK_PER_MICROSECOND = 8;
  private static final long STACK_PER_INPUT_BYTE = 1024;
  // A file that a solution leaves open is closed when it is collected, and the sandbox allows few open files.
  private static final int RUNS_WITH_OPEN_FILES = 16;

  private final Program program;
  private final String[] arguments;
  private final Streams streams;
  private final RunThreads threads = new RunThreads();
  private final FileInputStream input = new FileInputStream(FileDescriptor.in);
  private final Properties properties = System.getProperties();
  private final Locale locale = Locale.getDefault();
  private volatile boolean hasMainFailed;
  private long runs;

  private Runner(Program program, String[] arguments) {
    this.program = program;
    this.arguments = arguments;
    streams = new Streams(program.library.usesDescriptors);
  }

  /** The main thread of a run. */
  @Override
  public void run() {
    try {
      program.callMain(arguments);
    } catch (Throwable thrown) {
      hasMainFailed = true;
      Thread thread = Thread.currentThread();
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    }
  }

  private void prepare(long micros, long outputLimit, String setting) throws IOException {
    System.setProperties((Properties) properties.clone());
    System.setProperty("GRIDJUDGE_SETTING", setting);
    Locale.setDefault(locale);
    // Only the driver for functions has arguments, and what a function prints has no limit.
    streams.open(arguments.length > 0 ? Long.MAX_VALUE : outputLimit);
    long stack = LEAST_STACK + micros * STACK_PER_MICROSECOND + input.available() * STACK_PER_INPUT_BYTE;
    Hooks.mostStack = Math.min(stack, MOST_STACK);
    Hooks.hasOwnStack = false;
    Hooks.exhausted = null;
    Hooks.ending = null;
    hasMainFailed = false;
  }

  private String answer(String request) throws IOException, InterruptedException, IllegalAccessException {
    String[] words = request.split(" ", 3);
    long micros = Long.parseLong(words[0]);
    prepare(micros, Long.parseLong(words[1]), words.length > 2 ? words[2] : "");
    new Thread(threads, this, "main", Hooks.mostStack).start();
    try {
      threads.await(new TimeLimit(micros * 1000));
    } catch (OutOfMemoryError error) {
      Hooks.caught(error); // the solution has filled the heap
    }
    Hooks.end(hasMainFailed ? "exit 1" : "exit 0");
    boolean hasStopped = threads.awaitStop();
    if (hasStopped) program.reset();
    if (Hooks.exhausted instanceof OutOfMemoryError) streams.log("Terminating due to " + Hooks.exhausted);
    streams.close();
    if (program.library.opensFiles && ++runs % RUNS_WITH_OPEN_FILES == 0) System.gc();
    return hasStopped || Hooks.ending.equals("fresh") ? Hooks.ending : Hooks.ending + " last";
  }

  public static void main(String[] words) throws IOException, InterruptedException, ReflectiveOperationException {
    Program program = new Program(new File("program"), words[0]);
    try (BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream("/dev/fd/4")));
        OutputStream replies = new FileOutputStream("/dev/fd/5")) {
      Runner runner = new Runner(program, Arrays.copyOfRange(words, 1, words.length));
      replies.write((program.library.canRunWarm ? "ready\n" : "fresh\n").getBytes());
      for (String request = requests.readLine(); request != null; request = requests.readLine()) {
        replies.write((runner.answer(request) + "\n").getBytes());
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
