#include "sandbox/launcher/isolation/isolation.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <csignal>
#include <stdexcept>

#include "sandbox/launcher/child.hpp"
#include "sandbox/launcher/isolation/host_bounds.hpp"
#include "sandbox/launcher/isolation/identity.hpp"
#include "sandbox/launcher/isolation/root.hpp"
#include "sandbox/launcher/isolation/scratch.hpp"
#include "sandbox/launcher/monitor/proc.hpp"
#include "sandbox/launcher/monitor/supervisor.hpp"

namespace judge {

Isolation::Isolation(Setup setup) : setup_(std::move(setup)), largest_allocation_(largest_allocation()) {
  // Without these the meter would silently miss a compiler's children, and all waiting for a core.
  for (const char* file : {"/proc/thread-self/children", "/proc/thread-self/schedstat"}) {
    checked(std::string("read ") + file, access(file, R_OK));
  }
  const std::string& programs =
      setup_.mechanism == Mechanism::namespaces ? setup_.store : setup_.temporary_folder;
  if (struct statvfs mount{}; statvfs(programs.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0) {
    throw std::runtime_error("run programs from " + programs + ": it is mounted noexec");
  }
  if (setup_.mechanism == Mechanism::namespaces) {
    enter_private_root(setup_);
  } else {
    checked("adopt orphans", prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0));
  }
}

Outcome Isolation::run(const Request& request) {
  // Earlier supervisors are reaped only now, so that no reply waits for their namespaces to be torn down.
  while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  return setup_.mechanism == Mechanism::namespaces ? run_in_namespaces(request) : run_on_host(request);
}

void Isolation::add_filters(Confinement& confinement, const Command& command) {
  const bool is_forking_runner = command.runner == RunnerKind::forks;
  const std::tuple kind(command.profile, command.ignores_unlink, is_forking_runner);
  if (!allow_lists_.contains(kind)) allow_lists_.emplace(kind, std::apply(Filter::allow_list, kind));
  confinement.filter = &allow_lists_.at(kind);
  if (!is_forking_runner) return;
  if (!referrals_) referrals_ = Filter::referrals();
  confinement.referrals = &*referrals_;
  ++confinement.other_tasks;  // the runner itself
}

Confinement Isolation::confinement_for(const Command& command) {
  constexpr std::size_t most_kept = 16;
  const Bytes allocation = command.limits.allocation;
  if (!overrides_.contains(allocation)) {
    if (overrides_.size() == most_kept) overrides_.clear();
    overrides_.emplace(allocation, Filter::overrides(allocation));
  }
  Confinement confinement;
  confinement.overrides = &overrides_.at(allocation);
  confinement.largest_allocation = largest_allocation_;
  return confinement;
}

Outcome Isolation::run_in_namespaces(const Request& request) {
  Confinement confinement = confinement_for(request.command);
  confinement.home = scratch_mount;
  confinement.other_tasks = 1;  // tasks are counted for each user namespace, so this is the supervisor
  confinement.scratch_has_quota = true;
  add_filters(confinement, request.command);

  const uid_t user = geteuid();
  const gid_t group = getegid();
  std::optional<Outcome> outcome;
  static ChildStack stack;
  constexpr int fresh = CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC;
  run_in_child("create the run's namespaces", fresh | CLONE_FILES, stack, [&] {
    checked("tie the supervisor to the launcher", prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0));
    map_identity(user, group);
    mount_run(setup_, request.command);
    outcome = supervise(request, confinement);
  });
  if (!outcome) throw std::runtime_error("the supervisor was killed");
  return std::move(*outcome);
}

Outcome Isolation::run_on_host(const Request& request) {
  Confinement confinement = confinement_for(request.command);
  confinement.leave_root = is_host_root();
  const HostScratch scratch(setup_.temporary_folder, confinement.leave_root);
  for (const Attachment& attachment : request.command.attachments) scratch.attach(attachment, setup_.store);
  confinement.home = scratch.work();
  // Here the kernel counts all of the user's tasks together. So the supervisor enforces the cap, and the
  // kernel's limit, set safely above the number of tasks on the whole host, only stops a fork bomb between
  // two samples.
  confinement.other_tasks = static_cast<rlim_t>(number_after(read_proc("/proc/loadavg"), "/")) + 256;

  std::optional<LandlockRules> rules;
  if (setup_.mechanism == Mechanism::landlock) {
    confinement.landlock = &rules.emplace();
    add_filters(confinement, request.command);
    for (const std::string& path : setup_.visible) rules->allow_reading(path);
    for (const char* device : {"/dev/zero", "/dev/random", "/dev/urandom"}) rules->allow_reading(device);
    rules->allow_reading(scratch.attachments());
    rules->allow_writing(scratch.work());
    rules->allow_writing("/dev/null");
  }
  return supervise(request, confinement);
}

}  // namespace judge
