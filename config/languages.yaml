# The languages that the judge knows; docs/languages.md explains every key. A workspace's own
# config/languages.yaml adds languages, or replaces single keys of these.
format: 1

# Where a compiler or runtime is looked for. PATH is not used: a version manager's shim cannot run in the sandbox.
search_path: [/usr/bin, /usr/local/bin, /bin]

# All of the host that a program can read, besides each language's own `visible`.
visible: [/usr/bin, /usr/lib, /usr/lib64, /usr/libexec, /usr/include, /bin, /lib, /lib64, /etc/ld.so.cache]

# Where several languages list an extension, the first is the default.
languages:
  c:
    name: C
    extensions: [c]
    install: sudo apt-get install gcc libc6-dev
    source: main.c
    # From GCC 14 on, old habits such as an undeclared function are errors without -fpermissive.
    flags: [-std=gnu17, -O2, -DONLINE_JUDGE, -DBOJ, -fpermissive]
    compile: [gcc, "{flags}", -static, -o, out/main, "{source}", -lm]
    compile_noise: ["is valid for C++"]
    run: [program/main]
    probe: "#include <stdio.h>\nint main(void) { printf(\"%d\", 6 * 7); }"
    crash: &native
      error:
        - "terminate called after throwing an instance of '(.*)'"
        - '^  what\(\): +(.*)'
        - '(Assertion .* failed)'
        - '^\*\*\* (.*) \*\*\*'
        - '^((?:double free|free\(\)|malloc\(\)|munmap_chunk\(\)|corrupted ).*)'
      line: ['main\.c(?:pp)?:(\d+): .*Assertion']
      causes:
        memory: 'std::bad_alloc'
        index: 'std::out_of_range|stack smashing|buffer overflow|^double free|^free\(\)|^malloc\(\)|^corrupted '
        parse: 'std::invalid_argument'

  cpp17:
    name: C++17
    extensions: [cpp, cc, cxx, c++]
    install: sudo apt-get install g++
    source: main.cpp
    flags: [-std=gnu++17, -O2, -DONLINE_JUDGE, -DBOJ]
    compile: [g++, "{flags}", -Iprecompiled, -Iinclude, -pipe, -static, -o, out/main, "{source}", -lm]
    if_installed: {ld.gold: [-fuse-ld=gold]}  # links libstdc++ in half the time
    precompile:
      header: bits/stdc++.h
      command: [g++, "{flags}", -x, c++-header, -o, out/header.gch, "{source}"]
    run: [program/main]
    probe: "#include <iostream>\nint main() { std::cout << 6 * 7; }"
    crash: *native

  cpp20:
    like: cpp17
    name: C++20
    flags: [-std=gnu++20, -O2, -DONLINE_JUDGE, -DBOJ]

  java:
    name: Java
    extensions: [java]
    install: sudo apt-get install default-jdk-headless
    visible: [/etc/java-*]
    dialect: java
    source: Main.java
    compile: [javac, -J-XX:+UseSerialGC, -J-XX:-UsePerfData, -J-XX:-UseContainerSupport, -J-XX:ActiveProcessorCount=2,
              -J-XX:TieredStopAtLevel=1, -J-Xss64m, -J-Xmx4g, -J-Xms64m,
              -encoding, UTF-8, -proc:none, -d, out, "{source}"]
    # A small young generation leaves room for one array of most of the heap.
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=2,
          "-Xms{heap_mib}m", "-Xmx{heap_mib}m", -XX:NewRatio=7, "-Xss{stack_kib}k",
          -XX:+ExitOnOutOfMemoryError, -XX:+DisplayVMOutputToStderr, -Xlog:disable, -XX:MaxJavaStackTraceDepth=64,
          -Dfile.encoding=UTF-8, -Djava.awt.headless=true, -DONLINE_JUDGE=1, -DBOJ=1, -cp, program, "{entry}"]
    time: {times: 2, plus: 1s}
    memory: {times: 2, plus: 16MiB}
    runtime_memory: 48MiB
    probe: "class Main { public static void main(String[] words) { System.out.println(6 * 7); } }"
    crash:
      error: ['^(?:Exception in thread ".*" |Caused by: )(.*)']
      line: ['^\s+at [^/ ]+\([^:]+:(\d+)\)']
      causes:
        memory: 'java\.lang\.OutOfMemoryError'
        recursion: 'StackOverflowError'
        index: 'IndexOutOfBoundsException|NegativeArraySizeException'
        parse: 'NumberFormatException|InputMismatchException'
        exhausted: 'NoSuchElementException'
        unset: 'NullPointerException'
        division: 'ArithmeticException'
        file: 'FileNotFoundException|NoSuchFileException'

  python:
    name: Python 3
    extensions: [py, py3]
    install: sudo apt-get install python3
    visible: [/etc/python3*]
    dialect: python
    source: main.py
    keep_source: true
    compile: [python3, -S, -m, py_compile, "{source}"]
    run: [python3, -B, "program/{source}"]
    environment: [PYTHONHASHSEED=0]
    time: {times: 3, plus: 2s}
    memory: {times: 2, plus: 32MiB}
    probe: print(6 * 7)
    crash:
      error: ['^([\w.]*(?:Error|Exception|StopIteration)\b.*)']
      line: ['^  File ".*main\.py", line (\d+)']
      innermost: last
      causes:
        memory: '^MemoryError'
        recursion_limit: '^RecursionError'
        index: '^IndexError|^KeyError'
        parse: '^ValueError: (invalid literal|could not convert|.* values to unpack)'
        exhausted: '^EOFError'
        division: '^ZeroDivisionError'
        library: '^ModuleNotFoundError|^ImportError'
        file: '^FileNotFoundError'

  pypy:
    like: python
    name: PyPy 3
    install: sudo apt-get install pypy3
    visible: [/etc/pypy3*]
    compile: [pypy3, -m, py_compile, "{source}"]
    run: [pypy3, -B, "program/{source}"]
    # Left alone, PyPy sizes its nursery by the processor's cache, and uses more memory on a larger machine.
    environment: [PYTHONHASHSEED=0, PYPY_GC_NURSERY=4MB]
    memory: {times: 2, plus: 128MiB}

  javascript:
    name: JavaScript (Node.js)
    extensions: [js, cjs]
    install: sudo apt-get install nodejs
    visible: [/usr/share/nodejs]
    source: main.js
    keep_source: true
    compile: [node, --check, "{source}"]
    # Both limits lie above the judge's own, so that the judge's is the one that is met.
    run: [node, "--stack-size={stack_kib}", "--max-old-space-size={beyond_mib}", "program/{source}"]
    environment: [OPENSSL_CONF=/dev/null]
    time: {times: 3, plus: 2s}
    memory: {times: 2}
    probe: console.log(6 * 7)
    crash:
      error: ['^(\w*Error\b.*)']
      line: ['main\.js:(\d+)']
      causes:
        memory: 'JavaScript heap out of memory|Array buffer allocation failed'
        recursion: 'Maximum call stack size exceeded'
        unset: 'Cannot (read|set) propert'
        library: 'Cannot find module'
        file: 'ENOENT: no such file'
