package gridjudge.warm;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The solution's classes, in the state in which a new JVM has them at the start of each run.
 *
 * <p>They are loaded once where that is possible, so that they stay linked and compiled. Their static fields are then
 * cleared after each run, and their initializers run again at the same points as in a new JVM. Otherwise each run has
 * a class loader of its own.
 */
final class Program {
  private static final String DRIVER = "gridjudge/Driver";
  private static final int ENUM = 0x4000;

  final LibraryUse library;
  private final String entry;
  private final Map<String, byte[]> originals = new HashMap<>();
  private final Map<String, byte[]> rewritten = new HashMap<>();
  private final List<String> withInitializer = new ArrayList<>();
  private final Map<Field, Object> startValues = new HashMap<>();
  private boolean isReused;
  private Method main;

  private final class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = rewritten.get(name.replace('.', '/'));
      if (bytes == null) return super.loadClass(name, resolve);
      synchronized (this) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    }
  }

  Program(File folder, String entry) throws IOException, ReflectiveOperationException {
    this.entry = entry.replace('.', '/');
    readClasses(folder, "");
    library = new LibraryUse(originals.keySet());
    List<ClassFile> files = parse();
    for (ClassFile file : files) {
      if (!file.name().startsWith(DRIVER)) library.add(file);
      if (file.find(file.methods, "<clinit>") != null) withInitializer.add(file.name());
    }
    isReused = canReuse(files);
    if (!rewrite(files) && isReused) {
      isReused = false;
      rewrite(parse());
    }
    load();
  }

  /** The caller is the run's main thread. */
  void callMain(String[] arguments) throws ReflectiveOperationException {
    if (main == null) load();
    Thread.currentThread().setContextClassLoader(main.getDeclaringClass().getClassLoader());
    if (isReused && withInitializer.contains(entry)) Hooks.use(withInitializer.indexOf(entry));
    main.invoke(null, (Object) arguments.clone());
  }

  /** Drops all that the last run has left in the classes. */
  void reset() throws IllegalAccessException {
    for (Map.Entry<Field, Object> start : startValues.entrySet()) start.getKey().set(null, start.getValue());
    for (Initializer initializer : Hooks.initializers) initializer.reset();
    if (!isReused) main = null;
  }

  private void readClasses(File folder, String prefix) throws IOException {
    for (String name : folder.list()) {
      File file = new File(folder, name);
      if (file.isDirectory()) readClasses(file, prefix + name + "/");
      if (!name.endsWith(".class")) continue;
      try (InputStream in = new FileInputStream(file)) {
        originals.put(prefix + name.substring(0, name.lastIndexOf('.')), in.readAllBytes());
      }
    }
  }

  private List<ClassFile> parse() throws IOException {
    List<ClassFile> files = new ArrayList<>();
    for (byte[] bytes : originals.values()) files.add(new ClassFile(bytes));
    return files;
  }

  /**
   * The library remembers the constants of an enum. Inheritance and interfaces have more rules for when a class is
   * initialised. The driver reads the object of a Kotlin solution by reflection, which Hooks would not see.
   */
  private boolean canReuse(List<ClassFile> files) {
    for (ClassFile file : files) {
      if (withInitializer.contains(file.parentName())) return false;
      if (!withInitializer.contains(file.name())) continue;
      if ((file.access & (ENUM | Modifier.INTERFACE)) != 0) return false;
      boolean hasObject = file.find(file.fields, "Companion") != null || file.find(file.fields, "INSTANCE") != null;
      if (entry.equals(DRIVER) && hasObject && !file.name().contains("$")) return false;
    }
    return true;
  }

  private boolean rewrite(List<ClassFile> files) throws IOException {
    List<String> lazyClasses = new ArrayList<>(isReused ? withInitializer : List.of());
    // No code runs before the main class is initialised, so its uses need no check.
    if (lazyClasses.contains(entry)) lazyClasses.set(lazyClasses.indexOf(entry), "");
    boolean isComplete = true;
    for (ClassFile file : files) {
      Rewriter rewriter = new Rewriter(file, lazyClasses);
      if (!file.name().startsWith(DRIVER)) rewriter.redirectDescriptors();
      isComplete &= rewriter.addHooks();
      if (isReused) rewriter.detachInitializer();
      rewritten.put(file.name(), file.toBytes());
    }
    return isComplete;
  }

  private void load() throws ReflectiveOperationException {
    Loader loader = new Loader();
    main = loader.loadClass(entry.replace('/', '.')).getMethod("main", String[].class);
    if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException("main is not static");
    main.setAccessible(true);
    if (!isReused) return;
    Hooks.initializers = new Initializer[withInitializer.size()];
    for (String name : rewritten.keySet()) {
      Class<?> loaded = loader.loadClass(name.replace('/', '.'));
      if (withInitializer.contains(name)) Hooks.initializers[withInitializer.indexOf(name)] = new Initializer(loaded);
      for (Field field : loaded.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
        field.setAccessible(true);
        startValues.put(field, field.get(null));
      }
    }
  }
}
