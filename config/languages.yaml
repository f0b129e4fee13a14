# The languages that the judge knows; docs/languages.md explains every key. A workspace's own
# config/languages.yaml adds languages, or replaces single keys of these.
format: 1

# The folders to search for a compiler or runtime. PATH is not used, because a version manager's shim cannot run in the sandbox.
search_path:
  # A toolchain installed by hand comes first, because it is usually newer than the system's.
  - $RUSTUP_HOME/toolchains/stable-*/bin
  - $RUSTUP_HOME/toolchains/*/bin
  - ~/.rustup/toolchains/stable-*/bin
  - ~/.rustup/toolchains/*/bin
  - ~/snap/rustup/common/rustup/toolchains/stable-*/bin
  - $GOROOT/bin
  - /usr/local/go/bin
  - /snap/go/current/bin
  - ~/sdk/go*/bin
  - $KOTLIN_HOME/bin
  - $SDKMAN_DIR/candidates/kotlin/current/bin
  - ~/.sdkman/candidates/kotlin/current/bin
  - /snap/kotlin/current/bin
  - /opt/kotlinc/bin
  - $DOTNET_ROOT
  - ~/.dotnet
  - /opt/dotnet/lib/dotnet
  - /usr/bin
  - /usr/local/bin
  - /bin
  - ~/.sdkman/candidates/java/current/bin

# The only paths of the host that a program can read, apart from each language's own `visible`.
visible: [/usr/bin, /usr/lib, /usr/lib64, /usr/libexec, /usr/include, /bin, /lib, /lib64, /etc/ld.so.cache,
          /usr/share/pandoc]

# Where several languages list an extension, the first is the default.
languages:
  c:
    name: C
    extensions: [c]
    install: sudo apt-get install gcc libc6-dev
    grammar: c
    source: main.c
    starter: starters/c.yaml
    # From GCC 14 on, old constructs such as an undeclared function are errors without -fpermissive.
    flags: [-std=gnu17, -O2, -DONLINE_JUDGE, -DBOJ, -fpermissive]
    compile: [gcc, "{flags}", -static, -o, out/main, "{source}", -lm]
    compile_noise: ["is valid for C++"]
    run: [program/main]
    probe: "#include <stdio.h>\nint main(void) { printf(\"%d\", 6 * 7); }"
    checks: &native_checks
      - without: [-static]
        # The checks that are left out find little in a solution, and take a third of the time to compile.
        flags: [-O0, -g1, -w, "-fsanitize=address,undefined,bounds-strict", -fno-sanitize-recover=all, -D_GLIBCXX_DEBUG,
                "-fno-sanitize=shift-base,vptr,alignment,pointer-overflow,object-size,nonnull-attribute",
                -fno-sanitize-address-use-after-scope, --param=asan-instrumentation-with-call-threshold=0]
        environment: ["ASAN_OPTIONS=handle_abort=1:detect_leaks=0:print_legend=0:malloc_context_size=0:stack_trace_format='  #%n %s:%l'",
                      "UBSAN_OPTIONS=print_stacktrace=1:stack_trace_format='  #%n %s:%l'"]
        helper: checks/string_index.c
        build: [gcc, -O2, -c, -o, out/string_index.o, "{source}"]
        link: [prepared/string_index.o]
      # GCC has no sanitizer for values that were never set.
      - without: [-static]
        flags: [-O0, -g1, -gdwarf-4, -w]
        under: [valgrind, --quiet, --vgdb=no, --read-inline-info=no, --exit-on-first-error=yes, --error-exitcode=1]
    warm: &fork_server
      files: [runners/fork_server.c]
      build: [gcc, -O2, -fPIE, -c, -o, out/fork_server.o, fork_server.c]
      run: [program/main]
      forks: true
    warm_compile: &native_warm_compile {without: [-O2], flags: [-O0, -w, -fno-diagnostics-show-caret]}
    profile: &native_profile
      helper: samplers/sampler.c
      build: [gcc, -O2, -c, -o, out/sampler.o, "{source}"]
      flags: [-g1, -w, -fno-optimize-sibling-calls]
      link: [prepared/sampler.o, -lbacktrace]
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
    grammar: cpp
    source: main.cpp
    starter: starters/cpp.yaml
    flags: [-std=gnu++17, -O2, -DONLINE_JUDGE, -DBOJ]
    compile: [g++, "{flags}", -Iprecompiled, -Iinclude, -pipe, -static, -o, out/main, "{source}", -lm]
    if_installed: {ld.gold: [-fuse-ld=gold]}  # links libstdc++ in half the time
    precompile:
      header: [bits/stdc++.h, iostream]
      command: [g++, "{flags}", -x, c++-header, -o, out/header.gch, "{source}"]
    run: [program/main]
    probe: "#include <iostream>\nint main() { std::cout << 6 * 7; }"
    checks: *native_checks
    warm: *fork_server
    warm_compile: *native_warm_compile
    profile: *native_profile
    crash: *native
    # The linker starts the driver in place of main, so a solution may keep a main of its own.
    driver: {syntax: cpp, files: [drivers/driver.hpp], entry: driver.hpp, flags: ["-Wl,--wrap=main"]}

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
    grammar: java
    source: Main.java
    starter: starters/java.yaml
    flags: [-J-XX:+UseSerialGC, -J-XX:-UsePerfData, -J-XX:-UseContainerSupport, -J-XX:ActiveProcessorCount=2,
            -J-XX:TieredStopAtLevel=1, -J-Xlog:disable, -J-Xss64m, -J-Xmx4g, -J-Xms64m, -encoding, UTF-8, -proc:none,
            -XDstringConcat=inline]  # without it, the first + of strings costs each run 20 ms
    compile: [javac, "{flags}", "{prepared}", -d, out, "{source}"]
    run:
      - java
      - [-XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=2, -Xlog:disable]
      # A small young generation leaves room for one array of most of the heap.
      - ["-Xms{heap_mib}m", "-Xmx{heap_mib}m", -XX:NewRatio=7, "-Xss{stack_kib}k",
         -XX:+ExitOnOutOfMemoryError, -XX:+DisplayVMOutputToStderr, -XX:MaxJavaStackTraceDepth=64,
         -Dfile.encoding=UTF-8, -Djava.awt.headless=true, -DONLINE_JUDGE=1, -DBOJ=1]
      - ["{prepared}", -cp, program, "{entry}"]
    # Class-data sharing: the classes that a typical solution needs are mapped from an archive, parsed and verified.
    prepare:
      compile:
        command: [javac, "{flags}", -J-XX:ArchiveClassesAtExit=out/classes.jsa, -d, ., "{source}"]
        flags: [-J-XX:SharedArchiveFile=prepared/classes.jsa]
        sample: |
          import java.io.*;
          import java.util.*;
          public class Main {
            static class Cell { int row; Cell(int row) { this.row = row; } }
            public static void main(String[] words) throws IOException {
              Scanner scanner = new Scanner(new ByteArrayInputStream("7 b\nc\n".getBytes()));
              BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
              int[][] grid = new int[scanner.nextInt()][Integer.parseInt(new StringTokenizer("2 3").nextToken())];
              List<Integer> sizes = new ArrayList<>(List.of(3, 1));
              Queue<Cell> best = new PriorityQueue<>((a, b) -> a.row - b.row), todo = new LinkedList<>();
              for (int[] row : grid) todo.add(new Cell(Arrays.stream("1 2".split(" ")).mapToInt(Integer::parseInt).sum()));
              while (!todo.isEmpty()) switch (sizes.size()) { case 0: break; default: best.add(todo.poll()); }
              sizes.sort(Comparator.comparingInt(size -> -size));
              try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
                out.printf("%d %.1f%n", new TreeSet<>(sizes).first(), 0.5);
                out.println(scanner.next() + scanner.nextLine() + " " + in.readLine() + best.size());
              }
            }
          }
    warm:
      files: &jvm_runner
        [runners/jvm/ClassFile.java, runners/jvm/Hooks.java, runners/jvm/Initializer.java, runners/jvm/LibraryUse.java,
         runners/jvm/MethodCode.java, runners/jvm/Program.java, runners/jvm/Rewriter.java, runners/jvm/RunThreads.java,
         runners/jvm/Runner.java, runners/jvm/Streams.java, runners/jvm/TimeLimit.java]
      build: &build_jvm_runner
        [&javac_for_own_code [javac, -J-XX:+UseSerialGC, -J-XX:-UsePerfData, -J-XX:-UseContainerSupport, -J-XX:ActiveProcessorCount=2,
                              -J-XX:TieredStopAtLevel=1, -J-Xlog:disable, -J-Xmx256m, -proc:none, -d, out],
         -XDstringConcat=inline, ClassFile.java, Hooks.java, Initializer.java, LibraryUse.java,
         MethodCode.java, Program.java, Rewriter.java, RunThreads.java, Runner.java, Streams.java, TimeLimit.java]
      run:
        - java
        - &warm_jvm
          [-XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=2, -Xlog:disable,
           "-Xms{heap_mib}m", "-Xmx{heap_mib}m", -Xmn16m, -XX:+DisplayVMOutputToStderr, -XX:MaxJavaStackTraceDepth=64,
           -Dfile.encoding=UTF-8, -Djava.awt.headless=true, -DONLINE_JUDGE=1, -DBOJ=1,
           # On tiny inputs the optimising compiler costs more than it saves. The rewritten classes have no stack maps.
           -XX:TieredStopAtLevel=1, -XX:+UnlockDiagnosticVMOptions, -XX:-BytecodeVerificationRemote]
        - [-cp, runner, gridjudge.warm.Runner, "{entry}"]
    warm_compile: {flags: [-nowarn, -Xmaxerrs, "10000", -Xdiags:compact, -XDdiags.formatterOptions=-source]}
    time: {times: 2, plus: 1s}
    memory: {times: 2, plus: 16MiB}
    runtime_memory: 48MiB
    probe: "class Main { public static void main(String[] words) { System.out.println(6 * 7); } }"
    driver:
      syntax: java
      files: &jvm_driver [drivers/Driver.java, drivers/Pair.java]
      build: &build_jvm_driver [*javac_for_own_code, Driver.java, Pair.java]
      entry: gridjudge.Driver
    profile: &jvm_profile
      helper: samplers/Sampler.java
      build:
        - [sh, -c]
        - >-
          echo "Premain-Class: gridjudge.Sampler" >manifest &&
          "$0" "$@" -proc:none -d . Sampler.java && "${0%/*}/jar" "$@" -cfm out/sampler.jar manifest gridjudge
        - ["{path:javac}", -J-XX:+UseSerialGC, -J-XX:-UsePerfData, -J-XX:-UseContainerSupport, -J-XX:ActiveProcessorCount=2,
           -J-XX:TieredStopAtLevel=1, -J-Xlog:disable, -J-Xmx256m]
      # A thread is sampled only where it returns or repeats a loop. Optimised and inlined code has too few such places.
      environment: ["JAVA_TOOL_OPTIONS=-javaagent:prepared/sampler.jar -XX:TieredStopAtLevel=1 -XX:-Inline"]
    crash:
      error: ['^(?:Exception in thread "[^"]*" |Caused by: )(.*)']
      uncaught: ['^Exception in thread "']
      line: ['^\s+at [^/ ]+\([^:]+:(\d+)\)']
      causes:
        memory: 'java\.lang\.OutOfMemoryError'
        recursion: 'StackOverflowError'
        index: 'IndexOutOfBoundsException|NegativeArraySizeException'
        parse: 'NumberFormatException|InputMismatchException'
        exhausted: 'NoSuchElementException|readLine\(\)" is null'
        unset: 'NullPointerException'
        division: 'ArithmeticException'
        file: 'FileNotFoundException|NoSuchFileException'
        forbidden: 'Function not implemented'

  python:
    name: Python 3
    extensions: [py, py3]
    install: sudo apt-get install python3
    visible: [/etc/python3*]
    dialect: python
    grammar: python
    source: main.py
    starter: starters/python.yaml
    keep_source: true
    compile: [python3, -S, -m, py_compile, "{source}"]
    run: [python3, -B, "program/{source}"]
    environment: [PYTHONHASHSEED=0]
    time: {times: 3, plus: 2s}
    memory: {times: 2, plus: 32MiB}
    probe: print(6 * 7)
    faster: pypy
    driver: {syntax: python, files: [drivers/driver.py], entry: driver.py}
    warm:
      files: &python_runner [runners/python/runner.py, runners/python/shared_process.py]
      run: [python3, -B, runner/runner.py, "program/{source}"]
      forks: true
    checks: [{helper: checks/sitecustomize.py, build: [cp, "{source}", out], environment: [PYTHONPATH=prepared]}]
    profile: {helper: samplers/sitecustomize.py, build: [cp, "{source}", out], environment: [PYTHONPATH=prepared]}
    crash:
      error: ['^([\w.]*(?:Error|Exception|StopIteration)\b.*)']
      line: ['^  File ".*main\.py", line (\d+)']
      innermost: last
      uncaught: ['^Exception (ignored )?in thread ']
      causes:
        memory: '^MemoryError'
        recursion_limit: '^RecursionError'
        index: '^IndexError|^KeyError'
        parse: '^ValueError: (invalid literal|could not convert|.* values to unpack)'
        exhausted: '^EOFError'
        division: '^ZeroDivisionError'
        library: '^ModuleNotFoundError|^ImportError'
        file: '^FileNotFoundError'
        forbidden: 'Function not implemented'

  pypy:
    like: python
    name: PyPy 3
    install: sudo apt-get install pypy3
    visible: [/etc/pypy3*]
    compile: [pypy3, -m, py_compile, "{source}"]
    run: [pypy3, -B, "program/{source}"]
    warm: {files: *python_runner, run: [pypy3, -B, runner/runner.py, "program/{source}"], forks: true}
    # By default, PyPy sizes its nursery by the processor's cache, and uses more memory on a larger machine.
    environment: [PYTHONHASHSEED=0, PYPY_GC_NURSERY=4MB]
    memory: {times: 2, plus: 128MiB}
    faster: none
    checks: []
    profile: none  # its faulthandler names functions, but not lines

  javascript:
    name: JavaScript (Node.js)
    extensions: [js, cjs]
    install: sudo apt-get install nodejs
    visible: [/usr/share/nodejs]
    grammar: javascript
    source: main.js
    starter: starters/javascript.yaml
    keep_source: true
    compile: [node, --check, "{source}"]
    # Both limits are higher than the judge's own, so that a program reaches the judge's limit first.
    run: [node, "--stack-size={stack_kib}", "--max-old-space-size={beyond_mib}", "program/{source}"]
    environment: [OPENSSL_CONF=/dev/null]
    time: {times: 3, plus: 2s}
    memory: {times: 2}
    probe: console.log(6 * 7)
    driver: {syntax: javascript, files: [drivers/driver.js, drivers/queues.js], entry: driver.js}
    warm:
      files: [runners/node/event_loop.js, runners/node/input.js, runners/node/library.js, runners/node/modules.js,
              runners/node/run.js, runners/node/runner.js]
      # With a small stack, an endless recursion ends quickly.
      run: [node, --single-threaded, --stack-size=4096, "--max-old-space-size={beyond_mib}", runner/runner.js, "program/{source}"]
    profile: {helper: samplers/sampler.js, build: [cp, "{source}", out], environment: [NODE_OPTIONS=--require=./prepared/sampler.js]}
    crash:
      error: ['^(\w*Error\b.*)']
      line: ['main\.js:(\d+)']
      causes:
        memory: 'JavaScript heap out of memory|Array buffer allocation failed'
        recursion: 'Maximum call stack size exceeded'
        unset: 'Cannot (read|set) propert'
        library: 'Cannot find module'
        file: 'ENOENT: no such file'
        forbidden: 'ENOSYS'

  rust:
    name: Rust
    extensions: [rs]
    install: sudo apt-get install rustc
    home: {of: rustc, holds: lib/rustlib}
    source: main.rs
    starter: starters/rust.yaml
    flags: [--edition=2021, -O, --cfg, ONLINE_JUDGE, -Awarnings]
    compile: ["{home}/bin/rustc", "{flags}", "-Clinker={path:gcc}", -Ctarget-feature=+crt-static, -Cstrip=symbols,
              -Ccodegen-units=1, -o, out/main, "{source}"]
    compile_noise: ["rustc --explain"]
    run: [program/main]
    run_environment: ["RUST_MIN_STACK={stack_bytes}"]  # the stack of a thread that does not set a size
    memory: {plus: 16MiB}
    probe: 'fn main() { println!("{}", 6 * 7); }'
    crash:
      # Before 1.73 a panic's text is on its first line. A join that fails only repeats another thread's panic.
      error: ["panicked at '(?!.*Any \\{)(.*)', ", '^Error: (.*)', '^(memory allocation of .*)', '(has overflowed its stack)']
      error_after: ['panicked at .*:$']
      uncaught: ['^thread .* panicked at']
      line: ['panicked at .*\bmain\.rs:(\d+)']
      causes:
        memory: '^memory allocation of'
        recursion: 'has overflowed its stack'
        index: 'out of bounds|Out of bounds|out of range for'
        parse: 'Parse(Int|Float)Error'
        exhausted: 'Option::unwrap\(\)` on a `None`'
        division: 'divide by zero|divisor of zero'
        file: 'kind: NotFound'
        forbidden: 'Function not implemented'

  go:
    name: Go
    extensions: [go]
    install: sudo apt-get install golang-go
    home: {of: go, holds: pkg/tool}
    visible: ["{home}/bin/go", "{home}/pkg", "{home}/src", "{home}/lib", "{home}/VERSION", "{home}/go.env", /usr/share/go-1.*]
    source: main.go
    starter: starters/go.yaml
    # `go build` is not used, because it needs a writable cache and would start with an empty one each time.
    compile:
      - [sh, -c]
      - >-
        export GOROOT="$0" &&
        "$0"/pkg/tool/*/compile -I prepared -p main -complete -pack -dwarf=false -o main.a "$1" &&
        "$0"/pkg/tool/*/link -L prepared -s -w -o out/main main.a
      - ["{home}", "{source}"]
    # From 1.20 on, the standard library comes only as source. These are the packages that a solution may import.
    prepare:
      compile:
        command:
          - [sh, -c]
          - >-
            test -f "$0"/pkg/*/fmt.a && exit;
            export GOROOT="$0" GOCACHE="$PWD/cache" GOPATH="$PWD/path" CGO_ENABLED=0 GODEBUG=installgoroot=all;
            "$0"/bin/go install -pkgdir "$PWD/out" -gcflags=all=-dwarf=false $("$0"/bin/go list -e -deps -f '{{if .GoFiles}}{{.ImportPath}}{{end}}' "$@")
          - ["{home}", bufio, bytes, cmp, container/..., context, encoding/binary, errors, flag, fmt, hash/fnv,
             hash/maphash, index/suffixarray, io/..., iter, log, maps, math/..., os, reflect, regexp, runtime/debug, slices,
             sort, strconv, strings, sync/..., text/scanner, time, unicode/...]
    run: [program/main]
    environment: [GOMAXPROCS=2]
    run_environment: ["GOMEMLIMIT={heap_mib}MiB"]  # without this, the heap may grow to twice what is in use
    time: {plus: 2s}
    memory: {plus: 512MiB}
    runtime_memory: 16MiB
    probe: "package main\nimport \"fmt\"\nfunc main() { fmt.Print(6 * 7) }"
    crash:
      error: ['^(?:panic|fatal error): (.*)']
      line: ['^\s+(?:\S*/)?main\.go:(\d+)']
      causes:
        memory: '^fatal error: .*out of memory'
        recursion: '^fatal error: stack overflow'
        index: '^panic: runtime error: (index|slice bounds) out of range'
        parse: '^panic: (strconv\.|expected integer)'
        exhausted: '^panic: (unexpected )?EOF'
        unset: 'nil pointer dereference|assignment to entry in nil map'
        division: 'integer divide by zero'
        file: 'no such file or directory'
        forbidden: 'function not implemented'

  kotlin:
    name: Kotlin
    extensions: [kt]
    install: sudo snap install --classic kotlin
    home: {of: kotlinc, holds: lib/kotlin-compiler.jar}
    visible: ["{home}/lib", "{home}/build.txt", /etc/java-*, /usr/share/java]
    dialect: kotlin
    source: Main.kt
    starter: starters/kotlin.yaml
    # The command that the kotlinc script runs, without its class loader, which would keep the compiler out of the archive.
    # Debian's jar is a link, so the JVM cannot find the jars that its manifest names unless they are listed here.
    flags: [-XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=2, -Xlog:disable,
            -XX:TieredStopAtLevel=1, -Xss64m, -Xms256m, -Xmx1536m,
            -cp, "{home}/lib/kotlin-compiler.jar:{home}/lib/trove4j.jar:{home}/lib/annotations-13.0.jar",
            org.jetbrains.kotlin.cli.jvm.K2JVMCompiler, -kotlin-home, "{home}", -no-reflect, -nowarn, -jvm-target, "1.8"]
    compile: [java, "{prepared}", "{flags}", -d, out, "{source}"]
    prepare:
      compile:
        command: [java, -XX:ArchiveClassesAtExit=out/classes.jsa, "{flags}", -d, classes, "{source}"]
        flags: [-XX:SharedArchiveFile=prepared/classes.jsa]
        sample: |
          import java.util.*
          data class Cell(val row: Int, val col: Int)
          lateinit var grid: Array<IntArray>
          fun main() = with(System.`in`.bufferedReader()) {
            val (rows, cols) = readLine().split(" ").map { it.toInt() }
            grid = Array(rows) { IntArray(cols) { 0 } }
            val todo: Queue<Cell> = PriorityQueue(compareBy<Cell> { it.row })
            fun visit(cell: Cell?) { if (cell != null && cell.col in 0 until cols) grid[cell.row][cell.col]++ }
            while (todo.isNotEmpty()) for (step in 0..3) visit(when (step) { 0 -> todo.poll() else -> null })
            repeat(rows) { println("$it ${grid[it].sorted().joinToString()}") }
          }
    run:
      - java
      - [-XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=2, -Xlog:disable]
      - ["-Xms{heap_mib}m", "-Xmx{heap_mib}m", -XX:NewRatio=7, "-Xss{stack_kib}k",
         -XX:+ExitOnOutOfMemoryError, -XX:+DisplayVMOutputToStderr, -XX:MaxJavaStackTraceDepth=64,
         -Dfile.encoding=UTF-8, -Djava.awt.headless=true, -DONLINE_JUDGE=1, -DBOJ=1]
      - [-cp, "program:{home}/lib/kotlin-stdlib.jar:{home}/lib/kotlin-stdlib-jdk7.jar:{home}/lib/kotlin-stdlib-jdk8.jar"]
      - "{entry}"
    warm:
      files: *jvm_runner
      build: *build_jvm_runner
      run:
        - java
        - *warm_jvm
        - [-cp, "runner:{home}/lib/kotlin-stdlib.jar:{home}/lib/kotlin-stdlib-jdk7.jar:{home}/lib/kotlin-stdlib-jdk8.jar"]
        - [gridjudge.warm.Runner, "{entry}"]
    time: {times: 2, plus: 1s}
    memory: {times: 2, plus: 16MiB}
    runtime_memory: 48MiB
    probe: fun main() = println(6 * 7)
    driver: {syntax: kotlin, files: *jvm_driver, build: *build_jvm_driver, entry: gridjudge.Driver}
    profile: *jvm_profile
    crash:
      error: ['^(?:Exception in thread "[^"]*" |Caused by: )(.*)']
      uncaught: ['^Exception in thread "']
      line: ['^\s+at .*\(Main\.kt:(\d+)\)']
      causes:
        memory: 'java\.lang\.OutOfMemoryError'
        recursion: 'StackOverflowError'
        index: 'IndexOutOfBoundsException|NegativeArraySizeException'
        parse: 'NumberFormatException|InputMismatchException'
        exhausted: 'NoSuchElementException|ReadAfterEOFException'
        unset: 'NullPointerException|UninitializedPropertyAccessException|must not be null'
        division: 'ArithmeticException'
        file: 'FileNotFoundException|NoSuchFileException'
        forbidden: 'Function not implemented'

  csharp:
    name: "C#"
    extensions: [cs]
    install: scripts/setup dotnet, or install the .NET SDK 8 or later
    home: {of: dotnet, holds: sdk}
    visible: ["{home}/dotnet", "{home}/host", "{home}/packs", "{home}/sdk", "{home}/shared"]
    source: Main.cs
    starter: starters/csharp.yaml
    flags: [-nologo, -noconfig, -optimize, -unsafe, "-warn:0", "-debug:embedded", "-codepage:65001", "-define:ONLINE_JUDGE,BOJ"]
    # `dotnet build` is not used, because it takes several seconds and needs a package cache. As in a new project, the
    # common namespaces need no `using`. Under Landlock, only the first process may read its own /proc files, hence `exec`.
    compile:
      - [sh, -c]
      - >-
        newest() { printf '%s\n' "$@" | sort -V | tail -n 1; };
        printf 'global using System%s;\n' '' .Collections.Generic .IO .Linq .Threading .Threading.Tasks >Usings.cs;
        printf '"-r:%s"\n' "$(newest "$0"/packs/Microsoft.NETCore.App.Ref/*)"/ref/*/*.dll >references;
        echo '{"runtimeOptions": {"rollForward": "LatestMajor",
        "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' >out/main.runtimeconfig.json;
        exec "$0"/dotnet "$(newest "$0"/sdk/*/Roslyn/bincore/csc.dll)" @references "-pathmap:$PWD=." -out:out/main.dll "$@" Usings.cs
      - ["{home}", "{flags}", "{source}"]
    run: ["{home}/dotnet", program/main.dll]
    # The first two turn off shared memory and a socket, which the sandbox refuses. By default, .NET sizes its youngest
    # generation by the processor's cache, and uses more memory on a larger machine. Sizes are hexadecimal.
    environment: [DOTNET_EnableWriteXorExecute=0, DOTNET_EnableDiagnostics=0, DOTNET_GCgen0size=800000, DOTNET_gcServer=0,
                  DOTNET_gcConcurrent=0, DOTNET_TieredPGO=0, DOTNET_PROCESSOR_COUNT=2,
                  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1, OPENSSL_CONF=/dev/null]
    run_environment: ["DOTNET_GCHeapHardLimit={heap_hex}"]
    time: {times: 2, plus: 1s}
    memory: {times: 2, plus: 16MiB}
    runtime_memory: 40MiB
    probe: System.Console.Write(6 * 7);
    crash:
      error: ['^Unhandled exception\. (.*)', '^(Stack overflow)']
      line: ['^\s+at .*Main\.cs:line (\d+)']
      # In optimised code, all checks of one kind in a method throw from the same place.
      no_line: ['IndexOutOfRangeException|DivideByZeroException']
      causes:
        memory: 'OutOfMemoryException|^Out of memory'
        recursion: '^Stack overflow'
        index: 'IndexOutOfRangeException|ArgumentOutOfRangeException|KeyNotFoundException'
        parse: 'FormatException'
        exhausted: "ArgumentNullException.*Parameter 's'"
        unset: 'NullReferenceException'
        division: 'DivideByZeroException'
        file: 'FileNotFoundException|DirectoryNotFoundException'
        key_press: 'Cannot read keys'
        forbidden: 'Function not implemented'
