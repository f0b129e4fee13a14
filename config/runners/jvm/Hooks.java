package gridjudge.warm;

import java.io.FileDescriptor;

/** What the solution's rewritten classes call, and the state of the current run. */
public final class Hooks {
  // In place of those of FileDescriptor.
  public static FileDescriptor in;
  public static FileDescriptor out;
  public static FileDescriptor err;

  /** Ends the threads of a run that is over. */
  static final Error STOP = new Stop();
  static Initializer[] initializers = {};
  /** The reply, once it is known. Output is then dropped, and the solution's threads throw STOP. */
  static volatile String ending;
  /** The first error that says that the stack or the heap was full. */
  static volatile VirtualMachineError exhausted;
  static long mostStack;
  /** Whether a thread has a stack size of the solution's choice, so that it may overflow in a fresh run too. */
  static volatile boolean hasOwnStack;

  private static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private Hooks() {}

  public static void poll() {
    if (ending != null) throw STOP;
  }

  public static void use(int index) {
    if (!initializers[index].isDone) initializers[index].run();
  }

  public static void exit(int status) {
    end("exit " + (status & 0xFF));
    throw STOP;
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static long stackSize(long wanted) {
    if (wanted > 0) hasOwnStack = true;
    return Math.min(wanted, mostStack);
  }

  /** A fresh run would have exceeded its memory limit before it could catch either error. */
  public static void caught(Throwable thrown) {
    Throwable error = thrown.getCause() instanceof VirtualMachineError ? thrown.getCause() : thrown;
    boolean isFull = error instanceof OutOfMemoryError || (error instanceof StackOverflowError && !hasOwnStack);
    if (!isFull || ending != null) return;
    exhausted = (VirtualMachineError) error;
    end("memory");
  }

  static synchronized void end(String reply) {
    if (ending == null) ending = reply;
  }
}
