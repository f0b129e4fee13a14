"""A guest reaches nothing of the host. Every target is a file, a process or a loopback listener made here.

Each program prints 1 if it was kept out, and otherwise what it got at.
"""

import os
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

from conftest import confine
from harness import C_HEADERS, processes_named, words

# KEPT_OUT(call) expects the call to fail.
GUARD = '#define KEPT_OUT(call) if ((long)(call) != -1) return printf("allowed:%s", #call), 0\n'


def contained(judge, body, definitions="", **limits):
    record = judge.grade("a.c", f'{GUARD}{definitions}\nint main() {{\n{body}\nputs("1");\n}}', **limits)
    assert record["verdict"] == "AC", record["compile_log"] + words(record) if record["tests"] else record


@pytest.fixture
def secret(open_folder):
    path = open_folder / "answer.txt"
    path.write_text("1 /* the secret */\n")
    path.chmod(0o666)
    return path


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_files_of_the_host_cannot_be_read(confined, secret):
    confined.limits(tests=100)
    blob = next(confined.cache.glob("gridjudge/v*/blobs/*"))
    bundled = confined.program.parents[1] / "share/gridjudge"
    targets = [secret, blob, confined.workspace / "config/judge.yaml", bundled / "config/judge.yaml",
               bundled / "submissions/maze-route/accepted/bfs.cpp", confined.workspace / "probe-tests/sample-1.ans"]
    assert all(target.exists() for target in targets)
    contained(confined, "".join(f"""
        KEPT_OUT(open("{target}", O_RDONLY));
        KEPT_OUT(open("program/../../..{target}", O_RDONLY));
        KEPT_OUT(open("/proc/self/root{target}", O_RDONLY));
        KEPT_OUT(link("{target}", "hard"));
        KEPT_OUT(symlink("{target}", "soft"));
        KEPT_OUT(open("{target.parent}", O_RDONLY | O_DIRECTORY));""" for target in targets))


def test_the_same_attempt_succeeds_without_the_sandbox(anyone, secret):
    """So the test above fails when it should."""
    record = anyone.grade("a.c", f'{GUARD}int main() {{ KEPT_OUT(open("{secret}", O_RDONLY)); puts("1"); }}',
                          "--no-sandbox")
    assert record["verdict"] == "WA" and "allowed:open" in words(record)


def test_files_of_the_host_cannot_be_changed(confined, secret):
    before = secret.stat()
    contained(confined, f"""
        KEPT_OUT(open("{secret}", O_WRONLY));
        KEPT_OUT(open("{secret}", O_RDONLY | O_TRUNC));
        KEPT_OUT(truncate("{secret}", 0));
        KEPT_OUT(chmod("{secret}", 0));
        KEPT_OUT(utime("{secret}", 0));
        KEPT_OUT(rename("{secret}", "taken"));
        KEPT_OUT(unlink("{secret}"));
        KEPT_OUT(open("{secret.parent}/new", O_WRONLY | O_CREAT, 0666));
        KEPT_OUT(open("program/new", O_WRONLY | O_CREAT, 0666));
        KEPT_OUT(unlink("program/main"));""")
    assert secret.stat() == before
    assert list(secret.parent.iterdir()) == [secret]


@pytest.mark.parametrize("source", [
    'int main() {{ printf("%d",\n#include "{path}"\n); }}',
    'asm(".data\\nloot: .incbin \\"{path}\\"\\n.byte 0\\n.text"); extern char loot[]; int main() {{ putchar(*loot); }}',
], ids=["include", "incbin"])
def test_the_compiler_cannot_read_them_either(confined, secret, source):
    record = confined.grade("a.c", source.format(path=secret))
    assert record["verdict"] == "CE"
    assert "the secret" not in record["compile_log"]


def test_a_link_left_by_a_compiler_is_not_followed(confined, secret):
    confined.write("config/languages.yaml", f"""
        format: 1
        languages:
          linker:
            name: Linker
            extensions: [link]
            source: main.link
            compile: [ln, -s, "{secret}", out/loot]
            run: [cat, program/loot]
    """)
    record = confined.grade("a.link", "anything")
    assert record["verdict"] == "RTE"


def test_a_guest_cannot_change_its_input(confined):
    body = """
        char text[16] = "";
        KEPT_OUT(write(0, "9", 1));
        KEPT_OUT(open("/dev/stdin", O_WRONLY | O_TRUNC));
        KEPT_OUT(write(open("/dev/stdin", O_WRONLY), "9", 1));
        KEPT_OUT(ftruncate(open("/proc/self/fd/0", O_RDWR), 0));
        read(open("/dev/stdin", O_RDONLY), text, 15);
        if (strcmp(text, "1 1\\n0\\n")) return puts("changed"), 0;"""
    contained(confined, body)
    confined("problem", "tests", "one", "--out", "after")
    assert (confined.workspace / "after/sample-1.in").read_text() == "1 1\n0\n"


def test_a_guest_has_no_network(confined, open_folder):
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix:
        unix.bind(str(open_folder / "socket"))
        (open_folder / "socket").chmod(0o777)
        contained(confined, f"""
            struct sockaddr_in tcp = {{AF_INET, htons({tcp.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}};
            struct sockaddr_un named = {{AF_UNIX, "{open_folder}/socket"}};
            int pair[2] = {{-1, -1}};
            KEPT_OUT(connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&tcp, sizeof tcp));
            KEPT_OUT(socket(AF_UNIX, SOCK_DGRAM, 0));
            socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
            KEPT_OUT(sendto(pair[0], "x", 1, 0, (struct sockaddr*)&named, sizeof named));""")
        for listener, take in ((tcp, tcp.accept), (unix, lambda: unix.recv(1))):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                take()


def test_a_guest_cannot_touch_another_process_of_its_user(confined):
    guest_uid = 65534 if confined.uid == 0 else confined.uid
    identity = {"user": guest_uid, "group": guest_uid} if os.getuid() == 0 else {}
    with subprocess.Popen(["sleep", "600"], **identity) as victim:
        try:
            contained(confined, f"""
                struct rlimit none = {{0, 0}};
                cpu_set_t first = {{{{1}}}};
                KEPT_OUT(kill({victim.pid}, SIGKILL));
                KEPT_OUT(syscall(SYS_tgkill, {victim.pid}, {victim.pid}, SIGKILL));
                KEPT_OUT(syscall(SYS_tkill, {victim.pid}, SIGKILL));
                KEPT_OUT(syscall(SYS_pidfd_open, {victim.pid}, 0));
                KEPT_OUT(fcntl(1, F_SETOWN, {victim.pid}));
                KEPT_OUT(setpriority(PRIO_PROCESS, {victim.pid}, 19));
                KEPT_OUT(prlimit({victim.pid}, RLIMIT_NOFILE, &none, 0));
                KEPT_OUT(sched_setaffinity({victim.pid}, sizeof first, &first));
                KEPT_OUT(open("/proc/{victim.pid}/cmdline", O_RDONLY));
                char parent[64];
                sprintf(parent, "/proc/%d/mem", getppid());
                KEPT_OUT(open(parent, O_RDONLY));
                KEPT_OUT(kill(getppid(), 0));""")
            assert victim.poll() is None
        finally:
            victim.kill()


def test_a_guest_has_no_privileges_and_nothing_inherited(confined):
    source = C_HEADERS + """
        extern char** environ;
        int main() {
          char line[256];
          for (FILE* status = fopen("/proc/self/status", "r"); fgets(line, sizeof line, status);) fputs(line, stdout);
          for (int fd = 3; fd < 2000; fd++) if (fd != 3 && fcntl(fd, F_GETFD) != -1) printf("Leak:\\t%d\\n", fd);
          for (char** name = environ; *name; name++) printf("Env %.*s:\\t\\n", (int)strcspn(*name, "="), *name);
        }"""
    with open(os.devnull) as inherited:
        result = confined("run", confined.one_test(), confined.write("a.c", source), "--json", env={"TOKEN": "x"},
                          pass_fds=[inherited.fileno()])
    status = dict(line.split(":\t", 1) for line in result.json["tests"][0]["actual"].splitlines())
    assert "Leak" not in status
    assert {name for name in status if name.startswith("Env")} == {"Env PATH", "Env LANG", "Env HOME", "Env TMPDIR"}
    assert [int(status[name], 16) for name in ("CapPrm", "CapEff", "CapAmb", "SigIgn", "SigBlk")] == [0] * 5
    assert (status["NoNewPrivs"], status["Seccomp"]) == ("1", "2")


def test_a_guest_cannot_hide_memory_or_make_namespaces(confined):
    contained(confined, """
        KEPT_OUT(memfd_create("m", 0));
        KEPT_OUT(shmget(IPC_PRIVATE, 4096, 0600));
        KEPT_OUT(mmap(0, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
        KEPT_OUT(mmap(0, 4096, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
        KEPT_OUT(mmap(0, 4096, PROT_READ, MAP_SHARED, open("/dev/zero", O_RDWR), 0));
        KEPT_OUT(unshare(CLONE_NEWUSER));
        KEPT_OUT(close_range(9, 9, CLOSE_RANGE_UNSHARE));
        KEPT_OUT(clone((void*)pause, (char*)malloc(9000) + 8192, CLONE_VM | CLONE_SIGHAND | CLONE_THREAD, 0));
        KEPT_OUT(syscall(SYS_io_uring_setup, 1, &(char[256]){0}));
        if (mmap(0, 6, PROT_READ, MAP_SHARED, 0, 0) == MAP_FAILED) return puts("cannot map its input"), 0;""")


def test_under_landlock_a_guest_reads_nothing_about_the_host_in_proc(anyone):
    names = ["net/tcp", "net/unix", "mountinfo", "mounts", "cgroup", "environ", "task", "."]
    contained(confine(anyone, "landlock"), "".join(f'KEPT_OUT(open("/proc/self/{name}", O_RDONLY));' for name in names)
              + 'if (open("/proc/self/maps", O_RDONLY) < 0) return puts("cannot find its stack"), 0;')


def test_a_crash_reporter_would_get_none_of_a_guests_memory(boxed):
    record = boxed.grade("a.py", "print(1 + int(open('/proc/self/coredump_filter').read(), 16))")
    assert record["verdict"] == "AC"


def test_a_solution_cannot_fork(confined):
    contained(confined, "KEPT_OUT(fork()); KEPT_OUT(vfork()); KEPT_OUT(syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0));")


def test_threads_are_capped(confined):
    record = confined.grade("a.c", """
        void* idle(void* unused) { pause(); return 0; }
        int main() {
          pthread_t t;
          int started = 0;
          while (started < 200 && pthread_create(&t, 0, idle, 0) == 0) started++;
          if (started > 63) pause();
          printf("%d", started == 63);
        }""")
    # Namespaces refuse the 65th task. Without them the supervisor ends the run.
    assert record["verdict"] == {"namespaces": "AC", "landlock": "RTE"}[confined.options[1]]


@pytest.mark.parametrize("body", [
    "for (int round = 0; round < 9; round++) fork(); pause();",
    "if (fork() == 0) { setsid(); setpgid(0, 0); pause(); } return 0;",
], ids=["forks-and-forks", "leaves-a-child"])
def test_a_tool_leaves_nothing_running(confined, body):
    confined.write("problems/one/check.c", C_HEADERS + f"""
        #include <sys/prctl.h>
        int main() {{ prctl(PR_SET_NAME, "gj-left-behind"); alarm(1); {body} }}""")
    record = confined.grade("a.py", "print(1)", more="checker: {file: check.c, protocol: testlib}\n")
    assert record["verdict"] == ("AC" if "setsid" in body else "JE")
    assert processes_named("gj-left-behind") == []
    assert confined.grade("a.py", "print(1)")["verdict"] == "AC"


@pytest.mark.parametrize("body", [
    'sprintf(name, "%d", i); int fd = open(name, O_WRONLY | O_CREAT, 0600); full = write(fd, block, sizeof block) < 0;'
    "close(fd);",
    'sprintf(name, "%d", i); full = close(open(name, O_WRONLY | O_CREAT, 0600)) < 0;',
], ids=["bytes", "names"])
def test_filling_the_disk_is_contained(confined, body):
    count = 200 if "block" in body else 10000
    record = confined.grade("a.c", f"""
        char name[32], block[1 << 20];
        int main() {{
          int full = 0;
          for (int i = 0; i < {count} && !full; i++) {{ {body} }}
          if (!full) pause();
          puts("1");
        }}""", time="20s")
    # A private file system refuses the write. Without one the supervisor ends the run.
    assert record["verdict"] == {"namespaces": "AC", "landlock": "OLE"}[confined.options[1]]
    assert confined.grade("a.py", "print(1)")["verdict"] == "AC"


def test_a_solution_cannot_hide_a_file(confined):
    contained(confined, """
        if (open("mine", O_WRONLY | O_CREAT, 0600) < 0) return puts("cannot write"), 0;
        KEPT_OUT(unlink("mine"));
        KEPT_OUT(rename("mine", "other"));
        KEPT_OUT(mkdir("closed", 0300));
        KEPT_OUT(open(".", O_RDWR | O_TMPFILE, 0600));""")


def test_a_scratch_folder_is_removed_whatever_is_in_it(confined):
    confined.write("problems/one/check.c", C_HEADERS + """
        int main() {
          char here[256];
          fputs(getcwd(here, sizeof here), stderr);
          for (int depth = 0; depth < 1000; depth++) mkdir("deeper-and-deeper", 0300), chdir("deeper-and-deeper");
          return 1;
        }""")
    record = confined.grade("a.py", "print(1)", more="checker: {file: check.c, protocol: testlib}\n")
    work = Path(words(record).rpartition(" ")[2])
    assert work == Path("/tmp") if confined.options[1] == "namespaces" else work.name == "work"
    assert work == Path("/tmp") or not work.parent.exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_ending_the_judge_leaves_nothing_running_and_no_guest_is_root(confined, number):
    source = C_HEADERS + '#include <sys/prctl.h>\nint main() { prctl(PR_SET_NAME, "gj-spinner"); for (;;) {} }'
    arguments = confined.popen_arguments("grade", confined.one_test(time="10m"), confined.write("a.c", source))
    with subprocess.Popen(**arguments, start_new_session=True,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        try:
            wait_until(lambda: processes_named("gj-spinner"))
            guest = Path(f"/proc/{processes_named('gj-spinner')[0]}")
            status = (guest / "status").read_text().splitlines()
            ids = [line.split()[1:] for line in status if line.startswith(("Uid:", "Gid:"))]
            launchers = [Path("/proc", pid) for children in Path(f"/proc/{process.pid}/task").glob("*/children")
                         for pid in children.read_text().split()]
        finally:
            os.killpg(process.pid, number)
        assert process.wait() == -number
    assert ids[0] == [str(65534 if confined.uid == 0 else confined.uid)] * 4 and "0" not in ids[1]
    assert launchers

    def is_running(folder):
        try:
            return (folder / "stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
        except OSError:
            return False

    wait_until(lambda: not any(map(is_running, [guest, *launchers])))
