package gridjudge.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The Code attribute of a method, into which instructions can be inserted. Positions are those of the original. */
final class MethodCode {
  static final int GETSTATIC = 178;
  static final int PUTSTATIC = 179;
  static final int INVOKEVIRTUAL = 182;
  static final int INVOKESPECIAL = 183;
  static final int INVOKESTATIC = 184;
  static final int NEW = 187;
  private static final int IINC = 132;
  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
  private static final int WIDE = 196;
  // The length of each instruction, sixteen to a group. It is 0 where it depends on the operands.
  private static final String LENGTHS = "1111111111111111" + "2323322222111111" + "1111111111111111" + "1111112222211111"
      + "1111111111111111" + "1111111111111111" + "1111111111111111" + "1111111111111111" + "1111311111111111"
      + "1111111113333333" + "3333333332001111" + "1133333335532311" + "3311043355";

  private final ClassFile file;
  private final int stack;
  private final int locals;
  private final ByteBuffer code;
  private final ByteBuffer handlers; // each is a start, an end, the handler's position and its class
  private final List<ClassFile.Attribute> attributes;
  private final ByteArrayOutputStream[] inserted;

  MethodCode(ClassFile file, byte[] attribute) throws IOException {
    this.file = file;
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(attribute));
    stack = in.readUnsignedShort();
    locals = in.readUnsignedShort();
    code = ByteBuffer.wrap(in.readNBytes(in.readInt()));
    handlers = ByteBuffer.wrap(in.readNBytes(8 * in.readUnsignedShort()));
    attributes = ClassFile.readAttributes(in);
    inserted = new ByteArrayOutputStream[length() + 1];
  }

  /** The attribute of a new method with no arguments. */
  static byte[] attributeOf(byte[] instructions) {
    return ByteBuffer.allocate(instructions.length + 12).putChar((char) 2).putChar((char) 0)
        .putInt(instructions.length).put(instructions).array();
  }

  int length() {
    return code.capacity();
  }

  int opcode(int at) {
    return code.get(at) & 0xFF;
  }

  int operand(int at) {
    return code.getChar(at + 1);
  }

  int next(int at) {
    int table = (at + 4) & ~3;
    switch (opcode(at)) {
      case TABLESWITCH: return table + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
      case LOOKUPSWITCH: return table + 8 + 8 * code.getInt(table + 4);
      case WIDE: return at + (opcode(at + 1) == IINC ? 6 : 4);
      default: return at + LENGTHS.charAt(opcode(at)) - '0';
    }
  }

  boolean jumpsBack(int at) {
    if (isShortJump(at)) return code.getShort(at + 1) <= 0;
    for (int place : longJumps(at)) {
      if (code.getInt(place) <= 0) return true;
    }
    return false;
  }

  /** The positions of the handlers that name one of these classes. */
  List<Integer> handlersOf(List<String> classes) {
    List<Integer> found = new ArrayList<>();
    for (int entry = 0; entry < handlers.capacity(); entry += 8) {
      int caught = handlers.getChar(entry + 6);
      if (caught != 0 && classes.contains(file.className(caught))) found.add((int) handlers.getChar(entry + 4));
    }
    return found;
  }

  /** Replaces an instruction of three bytes. */
  void replaceByCall(int at, int method) {
    code.put(at, (byte) INVOKESTATIC).putChar(at + 1, (char) method);
  }

  /** A jump to `at` then runs these first. They may push one value more than the method does. */
  void insert(int at, byte[] instructions) {
    if (inserted[at] == null) inserted[at] = new ByteArrayOutputStream();
    inserted[at].writeBytes(instructions);
    // The tables of switches are aligned, so code may only move by multiples of 4. A zero is a nop.
    inserted[at].writeBytes(new byte[-instructions.length & 3]);
  }

  /** Call it once. Null if the method or one of its jumps has become too long. */
  byte[] toAttribute() throws IOException {
    int[] moved = new int[length() + 1];
    for (int at = 1; at <= length(); at++) moved[at] = moved[at - 1] + 1 + insertedSize(at - 1);
    if (moved[length()] > 0xFFFF) return null;

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeShort(stack + 1);
    out.writeShort(locals);
    out.writeInt(moved[length()]);
    int written = 0;
    for (int at = 0; at < length(); at = next(at)) {
      if (!moveJumps(at, moved)) return null;
      if (inserted[at] == null) continue;
      out.write(code.array(), written, at - written);
      inserted[at].writeTo(out);
      written = at;
    }
    out.write(code.array(), written, length() - written);
    for (int place = 0; place < handlers.capacity(); place += 2) {
      if (place % 8 != 6) handlers.putChar(place, (char) moved[handlers.getChar(place)]);
    }
    out.writeShort(handlers.capacity() / 8);
    out.write(handlers.array());
    ClassFile.writeAttributes(out, movedTables(moved));
    return bytes.toByteArray();
  }

  private int insertedSize(int at) {
    return inserted[at] == null ? 0 : inserted[at].size();
  }

  private boolean isShortJump(int at) {
    int opcode = opcode(at);
    return (opcode >= 153 && opcode <= 168) || opcode == 198 || opcode == 199; // ifeq to jsr, ifnull, ifnonnull
  }

  /** Where the instruction has offsets of four bytes. */
  private int[] longJumps(int at) {
    int opcode = opcode(at);
    if (opcode == 200 || opcode == 201) return new int[] {at + 1}; // goto_w, jsr_w
    if (opcode != TABLESWITCH && opcode != LOOKUPSWITCH) return new int[0];
    int table = (at + 4) & ~3;
    int step = opcode == TABLESWITCH ? 4 : 8;
    int[] places = new int[1 + (next(at) - table - 12 + step - 4) / step];
    places[0] = table;
    for (int i = 1; i < places.length; i++) places[i] = table + 12 + step * (i - 1);
    return places;
  }

  private boolean moveJumps(int at, int[] moved) {
    int from = moved[at] + insertedSize(at);
    for (int place : longJumps(at)) code.putInt(place, moved[at + code.getInt(place)] - from);
    if (!isShortJump(at)) return true;
    int offset = moved[at + code.getShort(at + 1)] - from;
    code.putShort(at + 1, (short) offset);
    return offset == (short) offset;
  }

  /** Only what a stack trace or an error's text uses is kept. Stack maps are for verification, which is off. */
  private List<ClassFile.Attribute> movedTables(int[] moved) {
    List<ClassFile.Attribute> kept = new ArrayList<>();
    for (ClassFile.Attribute attribute : attributes) {
      boolean isVariables = file.text(attribute.name).equals("LocalVariableTable");
      if (!isVariables && !file.text(attribute.name).equals("LineNumberTable")) continue;
      ByteBuffer table = ByteBuffer.wrap(attribute.bytes);
      for (int entry = 2; entry < table.capacity(); entry += isVariables ? 10 : 4) {
        int start = table.getChar(entry);
        table.putChar(entry, (char) moved[start]);
        if (isVariables) table.putChar(entry + 2, (char) (moved[start + table.getChar(entry + 2)] - moved[start]));
      }
      kept.add(attribute);
    }
    return kept;
  }
}
