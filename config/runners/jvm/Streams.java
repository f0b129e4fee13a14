package gridjudge.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Gives each run standard streams of its own, which it may close or replace. */
final class Streams {
  private final boolean usesDescriptors;
  private final Output out = new Output(FileDescriptor.out);
  private final Output err = new Output(FileDescriptor.err);
  private final List<Closeable> opened = new ArrayList<>();
  private final FileInputStream in = new FileInputStream(FileDescriptor.in) {
    @Override
    public void close() {}
  };

  /** Collects small writes, so that a run needs few system calls. */
  private final class Output extends OutputStream {
    final OutputStream buffer;
    long room;

    Output(FileDescriptor descriptor) {
      buffer = new BufferedOutputStream(new FileOutputStream(descriptor), 32768);
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
      if (Hooks.ending != null) return;
      room -= length;
      if (room < 0) {
        Hooks.end("output");
        return;
      }
      buffer.write(bytes, start, length);
      if (usesDescriptors) buffer.flush(); // the solution's own writes to the descriptor must stay in order
    }
  }

  Streams(boolean usesDescriptors) {
    this.usesDescriptors = usesDescriptors;
  }

  void open(long outputLimit) throws IOException {
    out.room = outputLimit;
    err.room = Long.MAX_VALUE;
    FileInputStream input = in;
    if (usesDescriptors) {
      input = new FileInputStream("/dev/fd/0");
      opened.add(input);
      Hooks.in = input.getFD();
      Hooks.out = reopen("/dev/fd/1");
      Hooks.err = reopen("/dev/fd/2");
    }
    System.setIn(new BufferedInputStream(input));
    // As in a new JVM, single bytes that are never flushed are lost.
    System.setOut(new PrintStream(new BufferedOutputStream(out), true));
    System.setErr(new PrintStream(new BufferedOutputStream(err), true));
  }

  /** Adds a line to standard error after the run has ended. */
  void log(String line) throws IOException {
    err.buffer.write((line + "\n").getBytes());
  }

  void close() throws IOException {
    out.buffer.flush();
    err.buffer.flush();
    for (Closeable file : opened) file.close();
    opened.clear();
  }

  private FileDescriptor reopen(String path) throws IOException {
    FileOutputStream file = new FileOutputStream(path, true);
    opened.add(file);
    return file.getFD();
  }
}
