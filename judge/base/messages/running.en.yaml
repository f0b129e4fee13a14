# The sandbox, languages, compiling, verdicts and their causes.

sandbox.crowded: 'the machine is too busy to measure whether the program is within its time limit'
sandbox.failed: the sandbox failed to {0}
sandbox.fewer_slots: 'the number of programs that run at once is {0}, not {1}, because there is only {2} of memory'
sandbox.in_use: 'Sandbox: {0}'
sandbox.killed: 'something outside the judge killed a program or its compiler, and did so again on a second attempt. The machine may be out of memory'
sandbox.no_disk: the machine did not let the compiler write its files. Check the free space in the temporary folder, and `ulimit -f`
sandbox.no_memory: 'the machine refused to allocate memory that the program is allowed to use. Check how much memory the machine has, and `ulimit -v`'
sandbox.no_process: the machine did not let the compiler start a process. Check `ulimit -u`, and the task limit of the service or container
sandbox.off: 'running without a sandbox: programs can read and change your files'
sandbox.starved: 'the machine is too busy to give the program any processor time'
sandbox.unavailable: 'no sandbox works on this machine, so nothing was run. Run `gridjudge doctor` to see how to fix this. For code that you trust, you can use --no-sandbox'

language.bad_pattern: 'not a valid regular expression: {0}'
language.broken: '{0} is not available on this machine, because even a minimal program fails: {1}'
language.closed: '{0} is installed in {1}, which only root can access, but this sandbox runs programs as the user "nobody". Install it for all users, or run gridjudge as an ordinary user.'
language.empty_command: the command is empty
language.no_home: 'the command uses the toolchain''s folder, but the language has no `home` key that says where that folder is'
language.not_absolute: '"{0}" is not a normalised absolute path'
language.unavailable: '{0} is not available on this machine, which has no {1}'
language.unknown: unknown language "{0}"
language.unprepared: '{0} could not be prepared for its first use: {1}'

cache.damaged: files in the cache were deleted or damaged while they were in use

compile.huge_globals: 'The global arrays are too large to link: together they must be smaller than 2 GiB. Check their sizes against the problem''s constraints.'
compile.memory_limit: 'Compiling exceeded its memory limit of {0}.'
compile.no_main: No class has a method `public static void main(String[] args)`.
compile.no_main_function: There is no function `fun main()` outside a class.
compile.size_limit: 'The compiled program exceeds the size limit of {0}. A large global array with an initialiser, such as `= { 1 }`, is stored in the program file; fill the array in main instead.'
compile.special_space: 'Line {0} of the code has a no-break, full-width or invisible space, which often comes from copying code from a web page. Outside comments and strings, use ordinary spaces.'
compile.time_limit: 'Compiling exceeded its time limit of {0}.'

verdict.ac: Accepted
verdict.ce: Compile error
verdict.je: Judge error
verdict.mle: Memory limit exceeded
verdict.ole: Output limit exceeded
verdict.rte: Run-time error
verdict.tle: Time limit exceeded
verdict.wa: Wrong answer

note.aborted: 'The program aborted ({0}). The usual causes are a failed assertion, an uncaught exception or corrupted memory.'
note.allocation: 'The program asked for more than {0} of memory at once, but its limit is {1}. Check the size of each array, and check that no size is negative or read from the wrong part of the input.'
note.arithmetic: The program divided by zero, or took a remainder by zero ({0}).
note.bad_memory: 'The program accessed invalid memory ({0}). The usual causes are an index outside an array, a null pointer, or taking an item from an empty queue.'
note.cpu: 'The program used more than its limit of {0} of processor time.'
note.error: 'Uncaught error: {0}'
note.error_at: 'Line {0} of the code: {1}'
note.exit_status: The program exited with status {0}; it must exit with 0.
note.illegal: 'The program ran an illegal instruction ({0}). A common cause is a function that should return a value but ends without a return statement.'
note.main_class: Several classes have a main method. The one that was run is {0}; to run another, make that one the public class.
note.memory: 'The program used more than its limit of {0} of memory. Common causes are adding the same cell to a queue many times, and recursion that never ends.'
note.output: The program wrote more than the limit of {0}.
note.scratch: 'The files that the program wrote exceed the limit of {0}.'
note.signal: The program was killed by {0}.
note.tasks: The program started more than the limit of {0} threads.
note.wall: 'The program was stopped after {0} of real time, in which it used only {1} of processor time. It was sleeping or waiting for something.'

cause.division: 'The program divided by zero.'
cause.exhausted: 'The program read past the end of its input, or took an item from an empty collection.'
cause.file: 'The program seems to open a file, such as input.txt. There is no such file here: read from standard input, and write to standard output.'
cause.forbidden: 'The program asked for something that the sandbox does not allow: shared memory, another process, the network, or deleting or renaming a file. In Python, mmap.mmap() creates shared memory unless it is given flags=mmap.MAP_PRIVATE.'
cause.index: 'An index was out of range. Check that a cell is inside the grid before you read it, and that rows and columns are not swapped.'
cause.library: The program imports something that is not installed here. Use only the standard library.
cause.memory: 'The program asked for more memory than its limit allows.'
cause.no_flush: 'In an interactive problem, flush the output after every line. Otherwise the judge does not receive the line, and both sides wait.'
cause.parse: 'The program did not read the input in the right format. Check whether cells are separated by spaces, and what each line contains.'
cause.recursion: 'The recursion went too deep. Check that it ends, or use an explicit queue or stack.'
cause.recursion_limit: 'By default, Python stops recursion at 1,000 calls. Call sys.setrecursionlimit(10**6), or use an explicit queue or stack.'
cause.unset: 'The program used a value that does not exist, such as a row outside the grid, an item of an empty queue, or a line after the end of the input.'

doctor.broken: '{0} is installed, but does not work in the sandbox: {1}'
doctor.cache: 'the cache is in {0}, and its size limit is {1}'
doctor.hard_limit: '`ulimit {0}` has a hard limit here. Programs inherit this limit, and a program that needs more cannot be judged; start gridjudge from a shell without the limit.'
doctor.host: Linux {0}, {1} cores, user id {2}
doctor.landlock: works
doctor.landlock_limits: 'Landlock is the weaker sandbox. A program can find out which files exist, although it cannot read them. Its temporary folder is on the host''s disk with no quota, so the judge can only monitor the folder''s size.'
doctor.memory: '{0} of memory; programs that can run at once: {1}'
doctor.namespaces: works
doctor.no_landlock: '{0}. Landlock needs Linux 5.14 or later with landlock in the kernel''s lsm= list. In a container, it also needs a seccomp profile that allows its system calls.'
doctor.no_namespaces: '{0}. This sandbox needs Linux 5.14 or later and unprivileged user namespaces. In Docker, add --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined. On Ubuntu 24.04, set the sysctl kernel.apparmor_restrict_unprivileged_userns=0. On other systems, check that user.max_user_namespaces is above 0.'
doctor.over_limit: '{0} is installed, but a minimal program exceeds a limit on time, memory or size. Check `limits` in config/judge.yaml'
doctor.pace: 'programs take {0} times as long here as on the machine where the bundled time limits were set, and time_scale is {1}'
doctor.set_scale: 'To adjust the time limits, put `time_scale: {0}` under `limits` in config/judge.yaml'
doctor.spread: 'the times of {0} runs of one program differ by {1}%'
doctor.unsteady: 'Verdicts near a time limit may vary; give the judge dedicated cores, or use fewer workers'
doctor.untimed: not measured, since C programs do not run here
doctor.untried: '{0} is installed, but was not tested'
doctor.using: 'the sandbox in use is: {0}'
doctor.works: '{0} compiles and runs ({1})'
