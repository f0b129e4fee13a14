package gridjudge.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class file that can be changed and written again. Chapter 4 of the JVM specification gives the format. */
final class ClassFile {
  static final int UTF8 = 1;
  static final int CLASS = 7;
  static final int FIELD = 9;
  static final int METHOD = 10;
  static final int INTERFACE_METHOD = 11;
  private static final int NAME_AND_TYPE = 12;
  // The bytes that follow each tag, up to the highest tag.
  private static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /** An entry of the constant pool. It has either text or bytes. */
  static final class Constant {
    final int tag;
    final String text;
    final ByteBuffer bytes;

    Constant(int tag, String text, ByteBuffer bytes) {
      this.tag = tag;
      this.text = text;
      this.bytes = bytes;
    }
  }

  static final class Attribute {
    final int name;
    byte[] bytes;

    Attribute(int name, byte[] bytes) {
      this.name = name;
      this.bytes = bytes;
    }
  }

  /** A field or a method. */
  static final class Member {
    int access;
    int name;
    int type;
    List<Attribute> attributes = new ArrayList<>();
  }

  final List<Constant> constants = new ArrayList<>(); // null at 0, and after a long or a double
  final int access;
  final List<Member> fields;
  final List<Member> methods;
  private final long version;
  private final int self;
  private final int parent;
  private final byte[] interfaces;
  private final List<Attribute> attributes;
  private final Map<String, Integer> addedReferences = new HashMap<>();

  ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    version = in.readLong();
    constants.add(null);
    for (int count = in.readUnsignedShort(); constants.size() < count;) {
      int tag = in.readUnsignedByte();
      constants.add(tag == UTF8
          ? new Constant(tag, in.readUTF(), null)
          : new Constant(tag, null, ByteBuffer.wrap(in.readNBytes(CONSTANT_SIZES[tag]))));
      if (CONSTANT_SIZES[tag] == 8) constants.add(null);
    }
    access = in.readUnsignedShort();
    self = in.readUnsignedShort();
    parent = in.readUnsignedShort();
    interfaces = in.readNBytes(2 * in.readUnsignedShort());
    fields = readMembers(in);
    methods = readMembers(in);
    attributes = readAttributes(in);
  }

  byte[] toBytes() throws IOException {
    if (constants.size() > 0xFFFF) throw new IOException("too many constants");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(version);
    out.writeShort(constants.size());
    for (Constant constant : constants) {
      if (constant == null) continue;
      out.writeByte(constant.tag);
      if (constant.tag == UTF8) {
        out.writeUTF(constant.text);
      } else {
        out.write(constant.bytes.array());
      }
    }
    out.writeShort(access);
    out.writeShort(self);
    out.writeShort(parent);
    out.writeShort(interfaces.length / 2);
    out.write(interfaces);
    writeMembers(out, fields);
    writeMembers(out, methods);
    writeAttributes(out, attributes);
    return bytes.toByteArray();
  }

  /** With slashes, like every name of a class in a class file. */
  String name() {
    return className(self);
  }

  String parentName() {
    return className(parent);
  }

  /** 0 where the pool has no entry. */
  int tag(int index) {
    return constants.get(index) == null ? 0 : constants.get(index).tag;
  }

  String text(int index) {
    return constants.get(index).text;
  }

  String className(int index) {
    return text(part(index, 0));
  }

  // These three take a reference to a field or a method.
  String ownerOf(int reference) {
    return className(part(reference, 0));
  }

  String nameOf(int reference) {
    return text(part(part(reference, 1), 0));
  }

  String typeOf(int reference) {
    return text(part(part(reference, 1), 1));
  }

  /** Null if there is none. */
  Member find(List<Member> members, String name) {
    for (Member member : members) {
      if (text(member.name).equals(name)) return member;
    }
    return null;
  }

  int addText(String text) {
    constants.add(new Constant(UTF8, text, null));
    return constants.size() - 1;
  }

  int addMethodReference(String owner, String name, String type) {
    String key = owner + "." + name + type;
    if (!addedReferences.containsKey(key)) {
      addedReferences.put(key, add(METHOD, add(CLASS, addText(owner)), add(NAME_AND_TYPE, addText(name), addText(type))));
    }
    return addedReferences.get(key);
  }

  void changeOwner(int reference, String owner) {
    constants.get(reference).bytes.putChar(0, (char) add(CLASS, addText(owner)));
  }

  static List<Attribute> readAttributes(DataInputStream in) throws IOException {
    List<Attribute> list = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      list.add(new Attribute(in.readUnsignedShort(), in.readNBytes(in.readInt())));
    }
    return list;
  }

  static void writeAttributes(DataOutputStream out, List<Attribute> list) throws IOException {
    out.writeShort(list.size());
    for (Attribute attribute : list) {
      out.writeShort(attribute.name);
      out.writeInt(attribute.bytes.length);
      out.write(attribute.bytes);
    }
  }

  private int part(int index, int position) {
    return constants.get(index).bytes.getChar(2 * position);
  }

  private int add(int tag, int... parts) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * parts.length);
    for (int part : parts) bytes.putChar((char) part);
    constants.add(new Constant(tag, null, bytes));
    return constants.size() - 1;
  }

  private static List<Member> readMembers(DataInputStream in) throws IOException {
    List<Member> members = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      Member member = new Member();
      member.access = in.readUnsignedShort();
      member.name = in.readUnsignedShort();
      member.type = in.readUnsignedShort();
      member.attributes = readAttributes(in);
      members.add(member);
    }
    return members;
  }

  private static void writeMembers(DataOutputStream out, List<Member> members) throws IOException {
    out.writeShort(members.size());
    for (Member member : members) {
      out.writeShort(member.access);
      out.writeShort(member.name);
      out.writeShort(member.type);
      writeAttributes(out, member.attributes);
    }
  }
}
