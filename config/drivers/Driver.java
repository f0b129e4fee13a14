// Calls a Java or Kotlin solution that is a method of class Solution. docs/languages.md describes the command
// line and the formats. It starts with every test, so it uses no lambdas and no + on strings, which are slow to link.
package gridjudge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

public final class Driver {
  private Driver() {}

  /** How to read a value of the signature into the type that the solution has chosen for it. */
  private static final class Shape {
    final char kind;
    final Class<?> type;
    final Shape item; // null for a scalar

    Shape(char kind, Class<?> type, Shape item) {
      this.kind = kind;
      this.type = type;
      this.item = item;
    }

    /** Null if `taken` cannot hold such a value. */
    static Shape of(Type taken, int depth, char kind) {
      if (taken instanceof WildcardType) return of(((WildcardType) taken).getUpperBounds()[0], depth, kind);
      if (depth == 0) return holds(taken, kind) ? new Shape(kind, (Class<?>) taken, null) : null;
      Type itemType = null;
      Class<?> type = null;
      if (taken instanceof Class) {
        type = (Class<?>) taken;
        itemType = type.getComponentType();
      } else if (taken instanceof ParameterizedType) {
        type = (Class<?>) ((ParameterizedType) taken).getRawType();
        if (type.isAssignableFrom(ArrayList.class)) itemType = ((ParameterizedType) taken).getActualTypeArguments()[0];
      }
      Shape item = itemType == null ? null : of(itemType, depth - 1, kind);
      return item == null ? null : new Shape(kind, type, item);
    }

    private static boolean holds(Type type, char kind) {
      boolean isLong = type == long.class || type == Long.class;
      switch (kind) {
        case 'i': return isLong || type == int.class || type == Integer.class;
        case 'l': return isLong;
        case 'd': return type == double.class || type == Double.class;
        case 'b': return type == boolean.class || type == Boolean.class;
        case 'c': return type == char.class || type == Character.class;
        default: return type == String.class;
      }
    }
  }

  /** Reads standard input through a small buffer. */
  private static final class Reader {
    private final FileInputStream input = new FileInputStream(FileDescriptor.in);
    private ByteBuffer buffer = ByteBuffer.allocate(65536).order(ByteOrder.LITTLE_ENDIAN).flip();

    /** The buffer, with at least `size` bytes in it. */
    private ByteBuffer next(int size) throws IOException {
      if (buffer.remaining() >= size) return buffer;
      buffer = size > buffer.capacity()
          ? ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN).put(buffer)
          : buffer.compact();
      while (buffer.position() < size) {
        int count = input.read(buffer.array(), buffer.position(), buffer.remaining());
        if (count < 0) throw new IOException("the arguments are cut short");
        buffer.position(buffer.position() + count);
      }
      return buffer.flip();
    }

    private long integer(char kind) throws IOException {
      return kind == 'i' ? next(4).getInt() : next(8).getLong();
    }

    Object read(Shape shape) throws IOException {
      if (shape.item == null) return scalar(shape);
      int length = next(4).getInt();
      if (shape.item.type.isPrimitive()) return primitives(shape.item, length);
      if (shape.type.isArray()) {
        Object[] array = (Object[]) Array.newInstance(shape.item.type, length);
        for (int i = 0; i < length; i++) array[i] = read(shape.item);
        return array;
      }
      List<Object> list = new ArrayList<>(length);
      for (int i = 0; i < length; i++) list.add(read(shape.item));
      return list;
    }

    private Object scalar(Shape shape) throws IOException {
      if (shape.type == int.class || shape.type == Integer.class) return next(4).getInt();
      switch (shape.kind) {
        case 'd': return next(8).getDouble();
        case 'b': return next(1).get() != 0;
        case 'c': return (char) next(1).get();
        case 's':
          byte[] bytes = new byte[next(4).getInt()];
          next(bytes.length).get(bytes);
          return new String(bytes, StandardCharsets.UTF_8);
        default: return integer(shape.kind);
      }
    }

    /** Numbers are not boxed here, because the garbage would count as memory in use. */
    private Object primitives(Shape item, int length) throws IOException {
      if (item.type == int.class) {
        int[] numbers = new int[length];
        for (int i = 0; i < length; i++) numbers[i] = next(4).getInt();
        return numbers;
      }
      if (item.type == char.class) {
        char[] characters = new char[length];
        for (int i = 0; i < length; i++) characters[i] = (char) next(1).get();
        return characters;
      }
      Object array = Array.newInstance(item.type, length);
      for (int i = 0; i < length; i++) {
        if (item.type == long.class) {
          ((long[]) array)[i] = integer(item.kind);
        } else if (item.type == double.class) {
          ((double[]) array)[i] = next(8).getDouble();
        } else {
          ((boolean[]) array)[i] = next(1).get() != 0;
        }
      }
      return array;
    }
  }

  /** Writes the value for the judge, which checks its type. */
  private static final class Writer {
    private final StringBuilder text = new StringBuilder();
    private OutputStream channel;

    /** Lists are followed only `depth` levels down. */
    void write(Object value, int depth) throws IOException {
      if (value instanceof CharSequence || value instanceof Character) {
        text.append('"').append(value.toString().replace("\\", "\\\\").replace("\"", "\\\"")).append('"');
      } else if (value == null || value instanceof Number || value instanceof Boolean) {
        text.append(value);
      } else if (value instanceof Iterable || value.getClass().isArray()) {
        text.append('[');
        if (depth > 0) writeItems(value, depth - 1);
        text.append(']');
      } else {
        text.append('<').append(value.getClass().getSimpleName()).append('>');
      }
    }

    private void writeItems(Object list, int depth) throws IOException {
      if (list instanceof Iterable) {
        int index = 0;
        for (Object item : (Iterable<?>) list) {
          separate(index++);
          write(item, depth);
        }
        return;
      }
      for (int i = 0, length = Array.getLength(list); i < length; i++) {
        separate(i);
        if (list instanceof int[]) {
          text.append(((int[]) list)[i]);
        } else {
          write(Array.get(list, i), depth);
        }
      }
    }

    private void separate(int index) throws IOException {
      if (text.length() >= 65536) flush();
      if (index > 0) text.append(',');
    }

    private void flush() throws IOException {
      if (channel == null) channel = new FileOutputStream("/dev/fd/3");
      channel.write(text.toString().getBytes(StandardCharsets.UTF_8));
      text.setLength(0);
    }

    void finish(String last) throws IOException {
      text.append(last).append('\n');
      flush();
      channel.close(); // a warm runner calls many times in one process
    }
  }

  /** Those of this name in the class, its superclasses and its Kotlin companion object, whatever their access. */
  private static List<Method> methodsNamed(Class<?> solution, String name) {
    List<Class<?>> owners = new ArrayList<>();
    for (Class<?> owner = solution; owner != null; owner = owner.getSuperclass()) owners.add(owner);
    for (Field field : solution.getDeclaredFields()) {
      if (field.getName().equals("Companion")) owners.add(field.getType());
    }
    String internalName = name.concat("$main"); // what Kotlin calls an `internal` method
    List<Method> methods = new ArrayList<>();
    for (Class<?> owner : owners) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(name) || method.getName().equals(internalName)) methods.add(method);
      }
    }
    return methods;
  }

  /** Null if the method cannot take arguments of these types. */
  private static Shape[] shapesFor(Method method, String[] types) {
    Type[] taken = method.getGenericParameterTypes();
    if (taken.length != types.length) return null;
    Shape[] shapes = new Shape[types.length];
    for (int i = 0; i < types.length; i++) {
      shapes[i] = Shape.of(taken[i], types[i].charAt(0) - '0', types[i].charAt(1));
      if (shapes[i] == null) return null;
    }
    return shapes;
  }

  /** Of several that fit, the first is a public one, and then one with `int` rather than `long`. */
  private static Method chosenAmong(List<Method> methods, String[] types) {
    Method best = null;
    int bestRank = Integer.MIN_VALUE;
    for (Method method : methods) {
      Shape[] shapes = shapesFor(method, types);
      if (shapes == null) continue;
      int rank = Modifier.isPublic(method.getModifiers()) ? 0 : -shapes.length - 1;
      for (Shape shape : shapes) {
        while (shape.item != null) shape = shape.item;
        if (shape.type == long.class || shape.type == Long.class) rank--;
      }
      // The JVM lists methods in no fixed order, and every run must choose the same one.
      if (rank > bestRank || (rank == bestRank && method.toString().compareTo(best.toString()) < 0)) {
        best = method;
        bestRank = rank;
      }
    }
    return best;
  }

  /** The object to call the method on: none, a Kotlin `object` or companion object, or a new one. */
  private static Object receiverFor(Class<?> solution, Method method) throws ReflectiveOperationException {
    if (Modifier.isStatic(method.getModifiers())) return null;
    boolean isKotlinObject = false;
    for (Constructor<?> constructor : solution.getDeclaredConstructors()) {
      isKotlinObject |= Modifier.isPrivate(constructor.getModifiers());
    }
    boolean isOwn = method.getDeclaringClass().isAssignableFrom(solution);
    for (Field field : solution.getDeclaredFields()) {
      if (isOwn ? isKotlinObject && field.getName().equals("INSTANCE") : field.getName().equals("Companion")) {
        field.setAccessible(true);
        return field.get(null);
      }
    }
    Constructor<?> constructor = solution.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static void run(String[] words) throws IOException, ReflectiveOperationException {
    String mode = words[0];
    int changed = Integer.parseInt(words[4]);
    String[] types = Arrays.copyOfRange(words, 6, words.length);
    // The class is not initialised yet, so none of the solution's code runs before the call.
    Class<?> solution = Class.forName(words[1], false, Driver.class.getClassLoader());
    List<Method> methods = methodsNamed(solution, words[3]);
    Method method = chosenAmong(methods, types);
    Writer writer = new Writer();
    if (method == null || mode.equals("check")) {
      writer.finish(method != null ? "" : methods.isEmpty() ? "!missing" : "!parameters");
      return;
    }

    Shape[] shapes = shapesFor(method, types);
    Reader reader = new Reader();
    Object[] arguments = new Object[shapes.length];
    for (int i = 0; i < shapes.length; i++) arguments[i] = reader.read(shapes[i]);
    if (mode.equals("read")) return;
    method.setAccessible(true);
    Object value = method.invoke(receiverFor(solution, method), arguments);
    if (changed < 0 && method.getReturnType() == void.class) {
      writer.finish("void");
      return;
    }
    writer.write(changed < 0 ? value : arguments[changed], words[5].charAt(0) - '0');
    writer.finish("");
  }

  /** Removes the outermost frames, which are this class's and those of the library that it called. */
  private static void trimTraces(Throwable error) {
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Throwable each = error; each != null && seen.add(each); each = each.getCause()) {
      StackTraceElement[] frames = each.getStackTrace();
      int count = frames.length;
      while (count > 0
          && (frames[count - 1].getModuleName() != null || frames[count - 1].getClassName().startsWith("gridjudge."))) {
        count--;
      }
      each.setStackTrace(Arrays.copyOf(frames, count));
    }
  }

  public static void main(String[] words) {
    PrintStream log = System.err;
    int status = 0;
    try {
      run(words);
    } catch (Throwable thrown) {
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      trimTraces(error);
      log.print("Exception in thread \"main\" ");
      error.printStackTrace(log);
      status = 1;
    }
    System.out.flush();
    Runtime.getRuntime().halt(status); // threads that the solution has left are not waited for
  }
}
