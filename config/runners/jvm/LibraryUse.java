package gridjudge.warm;

import java.util.List;
import java.util.Set;

/** What a solution uses of the library, and whether a warm run can reproduce that. */
final class LibraryUse {
  // Their classes keep nothing from one run to the next, apart from those below.
  private static final Set<String> PACKAGES = Set.of("java/lang", "java/lang/annotation", "java/lang/runtime",
      "java/io", "java/math", "java/text", "java/nio", "java/nio/charset", "java/nio/file", "java/time", "java/awt/geom",
      "java/util", "java/util/function", "java/util/regex", "java/util/stream", "java/util/random",
      "java/util/concurrent", "java/util/concurrent/atomic", "java/util/concurrent/locks");
  // The compilers use the first three for lambdas and for joining strings.
  private static final Set<String> OTHER_CLASSES = Set.of("java/lang/invoke/LambdaMetafactory",
      "java/lang/invoke/StringConcatFactory", "java/lang/invoke/MethodHandles", "java/awt/Point", "java/awt/Dimension",
      "java/awt/Rectangle", "java/lang/reflect/Array");
  private static final List<String> REFUSED_PREFIXES = List.of("java/lang/ClassLoader", "java/lang/Module",
      "java/lang/Process", "java/lang/SecurityManager", "java/lang/StackWalker", "java/lang/ThreadGroup",
      "java/lang/IO", "java/io/Console", "java/io/Object", "java/util/ServiceLoader", "java/util/TimeZone",
      "java/util/concurrent/CompletableFuture", "java/util/concurrent/ForkJoin", "java/util/concurrent/Recursive");
  // In any class of the library. Parallel work and virtual threads use threads that outlive a run.
  private static final List<String> REFUSED_METHODS = List.of("addShutdownHook", "forName", "getDeclared", "getField",
      "getMethod", "getStackTrace", "getAllStackTraces", "loadLibrary", "lookup", "exec", "parallel", "ofVirtual",
      "startVirtualThread", "newVirtualThread", "newWorkStealingPool", "setDefaultUncaughtExceptionHandler",
      "setSecurityManager", "inheritedChannel", "deleteOnExit");

  boolean canRunWarm = true;
  boolean usesDescriptors;
  boolean opensFiles;
  private final Set<String> ownClasses;

  LibraryUse(Set<String> ownClasses) {
    this.ownClasses = ownClasses;
  }

  void add(ClassFile file) {
    if (file.find(file.methods, "finalize") != null) canRunWarm = false;
    for (int index = 1; index < file.constants.size(); index++) {
      int tag = file.tag(index);
      if (tag != ClassFile.FIELD && tag != ClassFile.METHOD && tag != ClassFile.INTERFACE_METHOD) continue;
      String owner = file.ownerOf(index);
      if (ownClasses.contains(owner) || owner.startsWith("[")) continue;
      String name = file.nameOf(index);
      if (!isAllowed(owner) || (tag != ClassFile.FIELD && isRefused(name))) canRunWarm = false;
      if (owner.equals("java/io/FileDescriptor")) {
        usesDescriptors = true;
      } else if (name.equals("<init>") ? opensFile(owner, file.typeOf(index)) : owner.contains("/Files")) {
        opensFiles = true;
      }
    }
  }

  private static boolean isAllowed(String owner) {
    for (String prefix : REFUSED_PREFIXES) {
      if (owner.startsWith(prefix)) return false;
    }
    return owner.startsWith("kotlin/") || OTHER_CLASSES.contains(owner)
        || PACKAGES.contains(owner.substring(0, Math.max(owner.lastIndexOf('/'), 0)));
  }

  private static boolean isRefused(String method) {
    for (String prefix : REFUSED_METHODS) {
      if (method.startsWith(prefix)) return !method.equals("execute");
    }
    return false;
  }

  private static boolean opensFile(String owner, String constructor) {
    return owner.startsWith("java/io/") && constructor.startsWith("(Ljava/lang/String;") && !owner.contains("String");
  }
}
