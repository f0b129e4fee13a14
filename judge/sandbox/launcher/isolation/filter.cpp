#include "sandbox/launcher/isolation/filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <memory>

#include "base/descriptor.hpp"

namespace judge {
namespace {

// A placeholder for the guest's process id until that is known. No process id or other constant here is this
// large.
constexpr std::uint32_t own_pid = 0x7E57AB1E;

constexpr std::string_view calls_for_everyone =
    // Using and opening files. Which files can be opened is decided by the mounts or by Landlock.
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close dup dup2 dup3 sendfile "
    "fstat stat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat "
    "getdents getdents64 getcwd chdir fchdir ftruncate fsync fdatasync fadvise64 umask "
    // Memory.
    "brk munmap mremap mprotect madvise mincore msync membarrier pkey_alloc pkey_free pkey_mprotect "
    // Threads and waiting.
    "futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu "
    "pipe pipe2 eventfd2 poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    // Clocks and its own signals.
    "clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep alarm setitimer getitimer "
    "pause "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack "
    "restart_syscall "
    // Information about its own process.
    "getpid gettid getppid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups "
    "getrusage getrlimit setrlimit sysinfo uname getrandom "
    "execve exit exit_group";

// Without these, every file that a solution writes stays where the supervisor can count it.
constexpr std::string_view calls_for_tools =
    "fork vfork wait4 waitid symlink symlinkat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2";

// Argument `index`, masked, equals `value`. The kernel reads only the low half of an int, and so does this.
scmp_arg_cmp has(unsigned index, std::uint32_t mask, std::uint32_t value) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}
scmp_arg_cmp is(unsigned index, std::uint32_t value) { return has(index, ~0U, value); }
scmp_arg_cmp above(unsigned index, std::uint64_t value) { return {index, SCMP_CMP_GT, value, 0}; }

class Rules {
 public:
  // `otherwise` is for calls that no rule names, and for calls that use another architecture's calling
  // convention.
  explicit Rules(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
    check(context_ ? seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, otherwise) : -ENOMEM);
    // A binary search. On loading a filter the kernel runs it for every call number, and a list makes that
    // slow.
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
  }

  // Names are separated by spaces. One that this processor does not have, such as `open` on Arm, is skipped.
  void add(std::uint32_t action, std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {}) {
    while (!names.empty()) {
      const std::string name(names.substr(0, names.find(' ')));
      names.remove_prefix(std::min(name.size() + 1, names.size()));
      const int number = seccomp_syscall_resolve_name(name.c_str());
      if (number < 0) continue;
      check(seccomp_rule_add_array(context_.get(), action, number, static_cast<unsigned>(conditions.size()),
                                   conditions.data()));
    }
  }

  void allow(std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {}) {
    add(SCMP_ACT_ALLOW, names, conditions);
  }

  // The call succeeds and does nothing.
  void ignore(std::string_view names, const std::vector<scmp_arg_cmp>& conditions) {
    add(SCMP_ACT_ERRNO(0), names, conditions);
  }

  [[nodiscard]] std::vector<sock_filter> compile() const {
    const Descriptor file(checked("compile the filter", memfd_create("filter", MFD_CLOEXEC)));
    check(seccomp_export_bpf(context_.get(), file.get()));
    const auto size = static_cast<std::size_t>(lseek(file.get(), 0, SEEK_CUR));
    std::vector<sock_filter> program(size / sizeof(sock_filter));
    checked("compile the filter", pread(file.get(), program.data(), size, 0));
    return program;
  }

 private:
  static void check(int result) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), "compile the filter");
  }

  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

void allow_files(Rules& rules) {
  // O_RDONLY | O_TRUNC empties a file, and Landlock did not govern that before Linux 6.2.
  constexpr std::uint32_t nameless = O_TMPFILE & ~O_DIRECTORY;
  for (const auto& [name, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    rules.allow(name, {has(flags, nameless | O_TRUNC, 0)});
    rules.allow(name, {has(flags, nameless | O_ACCMODE, O_WRONLY)});
    rules.allow(name, {has(flags, nameless | O_ACCMODE, O_RDWR)});
  }
  rules.allow("close_range", {has(2, CLOSE_RANGE_UNSHARE, 0)});
  // Not F_SETOWN, which signals other processes, nor F_SETPIPE_SZ, which takes memory that is not measured.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    rules.allow("fcntl", {is(1, static_cast<std::uint32_t>(command))});
  }
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.allow("ioctl", {is(1, static_cast<std::uint32_t>(request))});
  }
  // The JDK makes a pair as soon as it touches a file channel. Nothing can be connected or sent to with it.
  rules.allow("socketpair", {is(0, AF_UNIX), has(1, 0xF, SOCK_STREAM)});
}

void allow_mappings(Rules& rules, Profile profile) {
  // Shared memory stays alive after it is unmapped, and so is not measured. The JVM needs to share files.
  rules.allow("mmap", {has(3, MAP_SHARED | MAP_HUGETLB, 0)});
  rules.allow("mmap", {has(2, PROT_WRITE, 0), has(3, MAP_ANONYMOUS | MAP_HUGETLB, 0)});
  if (profile != Profile::tool) return;
  // Go's linker writes through a mapping of its output, which is a file of the working folder like any other.
  // It first asks to reserve the space, and continues only if that is refused as a file system would refuse
  // it.
  rules.allow("mmap", {has(3, MAP_ANONYMOUS | MAP_HUGETLB, 0)});
  rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
}

void allow_tasks(Rules& rules, Profile profile, bool is_forking_runner) {
  // clone3 keeps its flags where a filter cannot see them; on ENOSYS the C library falls back to clone.
  constexpr std::uint32_t escapes = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC |
                                    CLONE_NEWUTS | CLONE_NEWCGROUP | CLONE_PARENT;
  // Threads with descriptor tables of their own could hold gigabytes in socket buffers, which are not
  // measured.
  const std::uint32_t required = profile == Profile::solution ? CLONE_THREAD | CLONE_FILES : 0;
  // A thread that waits in vfork looks as if it were waiting for the disk, which the wall clock leaves out.
  const std::uint32_t forbidden = escapes | (profile == Profile::solution ? CLONE_VFORK : 0);
  rules.allow("clone", {has(0, forbidden | required, required)});
  if (profile == Profile::tool) rules.allow(calls_for_tools);
  if (profile == Profile::tool) rules.allow("epoll_create");  // pandoc uses this older form of epoll_create1

  if (is_forking_runner) {
    constexpr std::uint32_t flags_of_fork = CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID;
    rules.allow("clone", {has(0, ~flags_of_fork, SIGCHLD)});
    rules.allow("fork wait4 kill tgkill");
  } else {
    rules.allow("kill tgkill", {is(0, own_pid)});
  }
  rules.allow("prlimit64", {is(0, 0)});
  // .NET gives each new thread the cores of its process, and stops if that fails.
  rules.ignore("sched_setaffinity", {is(0, 0)});
  rules.allow("prctl", {is(0, PR_SET_NAME)});
#ifdef __aarch64__
  rules.allow("prctl", {is(0, PR_SVE_GET_VL)});  // the JVM needs it
#endif
}

// Node makes its output non-blocking, and process.exit() then drops whatever the pipe has not yet taken.
void keep_output_blocking(Rules& rules) {
  for (const std::uint32_t stream : {1U, 2U}) {
    rules.ignore("ioctl", {is(0, stream), is(1, FIONBIO)});
    rules.ignore("fcntl", {is(0, stream), is(1, F_SETFL)});
  }
}

// A guest cannot send itself a reserved signal, or have SIGKILL sent by lowering its limit on processor time.
// Nor can it catch SIGTERM, which runtimes turn into an exit status that looks like the program's own.
void reserve_signals(Rules& rules) {
  for (const int number : reserved_signals) {
    const auto signal = static_cast<std::uint32_t>(number);
    rules.add(SCMP_ACT_ERRNO(EPERM), "kill", {is(0, own_pid), is(1, signal)});
    rules.add(SCMP_ACT_ERRNO(EPERM), "tgkill", {is(0, own_pid), is(2, signal)});
  }
  rules.ignore("setrlimit", {is(0, RLIMIT_CPU)});
  rules.ignore("prlimit64", {is(1, RLIMIT_CPU), above(2, 0)});
  rules.ignore("rt_sigaction", {is(0, SIGTERM), above(1, 0)});
}

// Whether the kernel grants a huge request depends on the host's memory. Failing the call would not be
// enough: malloc then tries brk, whose size a filter cannot see. Addresses that are only reserved are always
// granted.
void cap_allocations(Rules& rules, Bytes allocation) {
  const auto writable = has(2, PROT_WRITE, PROT_WRITE);
  rules.add(SCMP_ACT_KILL_PROCESS, "mmap", {above(1, allocation.size()), writable, has(3, MAP_NORESERVE, 0)});
  rules.add(SCMP_ACT_KILL_PROCESS, "mprotect", {above(1, allocation.size()), writable});
  rules.add(SCMP_ACT_KILL_PROCESS, "mremap", {above(2, allocation.size())});
}

}  // namespace

Filter Filter::allow_list(Profile profile, bool ignores_unlink, bool is_forking_runner) {
  Rules rules(SCMP_ACT_ERRNO(ENOSYS));
  rules.allow(calls_for_everyone);
  allow_files(rules);
  allow_mappings(rules, profile);
  allow_tasks(rules, profile, is_forking_runner);
  if (ignores_unlink && profile == Profile::solution) rules.ignore("unlink unlinkat", {});
  return Filter(rules.compile());
}

Filter Filter::referrals() {
  Rules rules(SCMP_ACT_ALLOW);
  rules.add(SCMP_ACT_NOTIFY, "clone", {has(0, CLONE_THREAD, 0)});
  rules.add(SCMP_ACT_NOTIFY, "fork kill tgkill");
  return Filter(rules.compile());
}

Filter Filter::overrides(Bytes allocation) {
  Rules rules(SCMP_ACT_ALLOW);
  keep_output_blocking(rules);
  reserve_signals(rules);
  if (allocation.count > 0) cap_allocations(rules, allocation);
  return Filter(rules.compile());
}

Filter::Filter(std::vector<sock_filter> program) : program_(std::move(program)) {
  for (std::size_t at = 0; at < program_.size(); ++at) {
    if (program_[at].k == own_pid) own_pid_at_.push_back(at);
  }
}

void Filter::load() { load_with(0); }

Descriptor Filter::load_with_listener() {
  return Descriptor(static_cast<int>(load_with(SECCOMP_FILTER_FLAG_NEW_LISTENER)));
}

long Filter::load_with(unsigned flags) {
  for (const std::size_t at : own_pid_at_) program_[at].k = static_cast<std::uint32_t>(getpid());
  const sock_fprog program{static_cast<unsigned short>(program_.size()), program_.data()};
  return checked("load the system call filter",
                 syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
}

}  // namespace judge
