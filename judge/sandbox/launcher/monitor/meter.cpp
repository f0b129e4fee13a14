#include "sandbox/launcher/monitor/meter.hpp"

#include <sys/fsuid.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "sandbox/launcher/isolation/identity.hpp"
#include "sandbox/launcher/monitor/proc.hpp"

namespace judge {
namespace {

std::string folder_of(int pid) { return "/proc/" + std::to_string(pid) + "/"; }

// The /proc folder of each of a process's threads.
std::vector<std::string> threads_of(int pid) {
  const std::string tasks = folder_of(pid) + "task/";
  std::vector<std::string> threads = names_in(tasks);
  for (std::string& thread : threads) thread.insert(0, tasks).append("/");
  return threads;
}

// The fields of `stat` from proc(5)'s third on. The second field is a name that the guest chooses, and may
// contain brackets.
std::string stat_fields(const std::string& folder) {
  const std::string stat = read_proc(folder + "stat");
  return stat.substr(stat.rfind(')') + 1);
}

// Page tables are not resident memory to the kernel, but a guest can create gigabytes of them. Nor is what
// has been swapped out, which a guest can ask for.
Bytes memory_in(std::string_view status) {
  return kibibytes(number_after(status, "\nVmRSS:") + number_after(status, "\nVmPTE:") +
                   number_after(status, "\nVmSwap:"));
}

std::string status_of(int pid) {
  std::string status = read_proc(folder_of(pid) + "status");
  if (memory_in(status).count > 0) return status;
  // Once the main thread has ended, only the threads that outlive it show the memory.
  for (const std::string& thread : threads_of(pid)) {
    status = read_proc(thread + "status");
    if (memory_in(status).count > 0) break;
  }
  return status;
}

// The kernel function that a thread sleeps in, or "0". Root in a container lacks the right to inspect other
// users' processes, so it asks as the guest's user. For any other user, setfsuid changes nothing.
std::string wait_channel(const std::string& thread) {
  const auto group = static_cast<gid_t>(setfsgid(nobody));
  const auto user = static_cast<uid_t>(setfsuid(nobody));
  std::string place = read_proc(thread + "wchan");
  setfsuid(user);
  setfsgid(group);
  return place;
}

}  // namespace

Meter::Meter(int guest, bool may_fork) : guest_(guest), may_fork_(may_fork), processes_{guest} {}

void Meter::find_processes() {
  // Orphans become our own children, so the search starts from us.
  processes_ = {getpid()};
  for (std::size_t next = 0; next < processes_.size(); ++next) {
    for (const std::string& thread : threads_of(processes_[next])) {
      const std::string children = read_proc(thread + "children");
      for (int i = 0; i < std::ranges::count(children, ' '); ++i) {  // each id is followed by a space
        const auto child = static_cast<int>(number_at(children, i));
        if (std::ranges::find(processes_, child) == processes_.end()) processes_.push_back(child);
      }
    }
  }
  processes_.erase(processes_.begin());
}

Usage Meter::sample() {
  static const Duration tick = Duration(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK);
  if (may_fork_) find_processes();
  Usage usage;
  for (const int pid : processes_) {
    const std::string fields = stat_fields(folder_of(pid));
    for (const int time_field : {14, 15, 16, 17}) usage.cpu += tick * number_at(fields, time_field - 3);
    usage.tasks += number_at(fields, 20 - 3);
    const std::string status = status_of(pid);
    usage.memory = usage.memory + memory_in(status);
    usage.address_space = std::max(usage.address_space, kibibytes(number_after(status, "\nVmPeak:")));
  }
  return usage;
}

Duration Meter::exact_cpu() const {
  std::chrono::nanoseconds total{};
  for (const int pid : processes_) {
    clockid_t clock = 0;
    if (timespec used{}; clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
      total += std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
  }
  return std::chrono::duration_cast<Duration>(total);
}

std::vector<std::string> Meter::threads() const {
  std::vector<std::string> all;
  for (const int pid : processes_) std::ranges::move(threads_of(pid), std::back_inserter(all));
  return all;
}

Duration Meter::new_run_queue_wait() {
  std::map<std::string, std::int64_t> now_ns;
  std::int64_t longest_ns = 0;
  for (const std::string& thread : threads()) {
    now_ns[thread] = number_at(read_proc(thread + "schedstat"), 1);
    longest_ns = std::max(longest_ns, now_ns[thread] - waited_ns_[thread]);
  }
  waited_ns_ = std::move(now_ns);
  return Duration(longest_ns / 1000);
}

bool Meter::is_asleep() const {
  return std::ranges::none_of(threads(), [](const std::string& thread) {
    const std::string fields = stat_fields(thread);
    return fields.starts_with(" R") || fields.starts_with(" D");
  });
}

bool Meter::may_be_waiting_on_pipe() const {
  return std::ranges::any_of(threads(), [](const std::string& thread) {
    const std::string place = wait_channel(thread);
    const auto has = [&](const char* part) { return place.find(part) != std::string::npos; };
    return place.empty() || place == "0" || has("pipe") || has("poll") || has("select");
  });
}

}  // namespace judge
