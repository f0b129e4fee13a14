package gridjudge.warm;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs the static initializer of a class once in each run, by the rules of section 5.5 of the JVM specification. */
final class Initializer {
  volatile boolean isDone;
  private final Method method;
  private boolean hasStarted;
  private boolean hasFailed;

  Initializer(Class<?> owner) throws NoSuchMethodException {
    method = owner.getDeclaredMethod(Rewriter.INITIALIZER);
    method.setAccessible(true);
  }

  synchronized void run() {
    if (hasFailed) throw new NoClassDefFoundError("Could not initialize class " + method.getDeclaringClass().getName());
    if (hasStarted) return;
    hasStarted = true;
    try {
      method.invoke(null);
      isDone = true;
    } catch (InvocationTargetException thrown) {
      Throwable error = thrown.getCause();
      throw error instanceof Error ? (Error) error : new ExceptionInInitializerError(error);
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    } finally {
      hasFailed = !isDone;
    }
  }

  /** No thread of a run may be left. */
  void reset() {
    isDone = false;
    hasStarted = false;
    hasFailed = false;
  }
}
