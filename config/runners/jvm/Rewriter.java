package gridjudge.warm;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a class call Hooks: at the start of each method and before each jump backwards, so that a run can be
 * stopped; in place of exiting; and where the JVM would initialise a class, so that it can be done again in each run.
 */
final class Rewriter {
  /** The new name of a static initializer that Hooks calls. */
  static final String INITIALIZER = "$initialize";
  private static final String HOOKS = "gridjudge/warm/Hooks";
  private static final String THREAD_WITH_STACK = "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;Ljava/lang/String;J)V";
  private static final List<String> CATCH_OVERFLOW = List.of("java/lang/Throwable", "java/lang/Error",
      "java/lang/VirtualMachineError", "java/lang/StackOverflowError", "java/lang/OutOfMemoryError");
  private static final byte SIPUSH = 17;
  private static final byte DUP = 89;
  private static final int IRETURN = 172;
  private static final int SYNTHETIC = 0x1000;

  private final ClassFile file;
  private final List<String> lazyClasses;
  private final Map<Integer, Integer> getters = new HashMap<>();
  private final byte[] poll;

  /** Every use of one of `lazyClasses` is preceded by Hooks.use, with its index in that list. */
  Rewriter(ClassFile file, List<String> lazyClasses) {
    this.file = file;
    this.lazyClasses = lazyClasses;
    poll = call("poll", "()V");
  }

  /** Lets the static initializer run any number of times, and only when it is called. */
  void detachInitializer() {
    ClassFile.Member initializer = file.find(file.methods, "<clinit>");
    if (initializer == null) return;
    initializer.name = file.addText(INITIALIZER);
    initializer.access = Modifier.STATIC | SYNTHETIC;
    for (ClassFile.Member field : file.fields) {
      if (Modifier.isStatic(field.access)) field.access &= ~Modifier.FINAL;
    }
  }

  /** The program then gets descriptors that it may close. */
  void redirectDescriptors() {
    for (int index = file.constants.size() - 1; index > 0; index--) {
      if (file.tag(index) == ClassFile.FIELD && file.ownerOf(index).equals("java/io/FileDescriptor")) {
        file.changeOwner(index, HOOKS);
      }
    }
  }

  /** False if a method has no room for the calls. That method is left as it was. */
  boolean addHooks() throws IOException {
    for (int index = file.constants.size() - 1; index > 0; index--) {
      if (file.tag(index) == ClassFile.METHOD && isMember(index, "java/lang/System", "exit")) {
        file.changeOwner(index, HOOKS);
      }
    }
    boolean isComplete = true;
    for (ClassFile.Member method : new ArrayList<>(file.methods)) {
      for (ClassFile.Attribute attribute : method.attributes) {
        if (!file.text(attribute.name).equals("Code")) continue;
        byte[] changed = withHooks(method, new MethodCode(file, attribute.bytes));
        if (changed != null) attribute.bytes = changed;
        isComplete &= changed != null;
      }
    }
    return isComplete;
  }

  private byte[] withHooks(ClassFile.Member method, MethodCode code) throws IOException {
    code.insert(0, poll);
    if (Modifier.isStatic(method.access) || file.text(method.name).equals("<init>")) {
      if (lazyClasses.contains(file.name())) code.insert(0, use(file.name()));
    }
    for (int at : code.handlersOf(CATCH_OVERFLOW)) {
      code.insert(at, ByteBuffer.allocate(4).put(DUP).put(call("caught", "(Ljava/lang/Throwable;)V")).array());
    }
    for (int at = 0; at < code.length(); at = code.next(at)) {
      if (code.jumpsBack(at)) code.insert(at, poll);
      hookInstruction(code, at);
    }
    return code.toAttribute();
  }

  private void hookInstruction(MethodCode code, int at) {
    int opcode = code.opcode(at);
    if (opcode < MethodCode.GETSTATIC || opcode > MethodCode.NEW) return;
    int operand = code.operand(at);
    if (opcode == MethodCode.INVOKEVIRTUAL) {
      if (isMember(operand, "java/lang/Runtime", "exit") || isMember(operand, "java/lang/Runtime", "halt")) {
        code.replaceByCall(at, file.addMethodReference(HOOKS, "exit", "(Ljava/lang/Runtime;I)V"));
      }
    } else if (opcode == MethodCode.INVOKESPECIAL) {
      if (isMember(operand, "java/lang/Thread", "<init>") && file.typeOf(operand).equals(THREAD_WITH_STACK)) {
        code.insert(at, call("stackSize", "(J)J"));
      }
    } else if (opcode <= MethodCode.PUTSTATIC || opcode == MethodCode.NEW) {
      String owner = opcode == MethodCode.NEW ? file.className(operand) : file.ownerOf(operand);
      if (!lazyClasses.contains(owner) || owner.equals(file.name())) return;
      if (opcode == MethodCode.GETSTATIC && !Modifier.isInterface(file.access)) {
        code.replaceByCall(at, getterOf(operand));
      } else {
        code.insert(at, use(owner));
      }
    }
  }

  /** A method that reads the field. Calling it takes no more room, which matters where there are thousands of reads. */
  private int getterOf(int field) {
    if (getters.containsKey(field)) return getters.get(field);
    String name = "$get" + field;
    String type = "()" + file.typeOf(field);
    int returns = IRETURN + ("BCISZ".indexOf(type.charAt(2)) >= 0 ? 0 : Math.min("JFDL[".indexOf(type.charAt(2)), 3) + 1);
    byte[] instructions = ByteBuffer.allocate(10).put(use(file.ownerOf(field)))
        .put((byte) MethodCode.GETSTATIC).putChar((char) field).put((byte) returns).array();
    ClassFile.Member getter = new ClassFile.Member();
    getter.access = Modifier.PRIVATE | Modifier.STATIC | SYNTHETIC;
    getter.name = file.addText(name);
    getter.type = file.addText(type);
    getter.attributes.add(new ClassFile.Attribute(file.addText("Code"), MethodCode.attributeOf(instructions)));
    file.methods.add(getter);
    getters.put(field, file.addMethodReference(file.name(), name, type));
    return getters.get(field);
  }

  private boolean isMember(int reference, String owner, String name) {
    return file.ownerOf(reference).equals(owner) && file.nameOf(reference).equals(name);
  }

  private byte[] call(String hook, String type) {
    int method = file.addMethodReference(HOOKS, hook, type);
    return ByteBuffer.allocate(3).put((byte) MethodCode.INVOKESTATIC).putChar((char) method).array();
  }

  private byte[] use(String owner) {
    return ByteBuffer.allocate(6).put(SIPUSH).putChar((char) lazyClasses.indexOf(owner)).put(call("use", "(I)V")).array();
  }
}
