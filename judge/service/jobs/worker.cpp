#include "service/jobs/worker.hpp"

#include <malloc.h>

#include <array>

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "records/record_json.hpp"
#include "service/jobs/cache_warmer.hpp"
#include "service/jobs/scheduling.hpp"
#include "service/problems/published_tests.hpp"
#include "store/queue/workers.hpp"

namespace judge {
namespace {

// Poll as well: a notification can be lost, and none is sent when a lease expires.
constexpr Duration poll_interval = std::chrono::seconds(1);

std::string worker_name() {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return valid_utf8(host.data()) + "-" + std::to_string(getpid()) + "-" + random_token().substr(0, 4);
}

// Repeats `write` until the database accepts it. Returns false if `stop` is requested first.
bool retry_until_stored(const Lease& lease, const std::stop_token& stop, const std::function<void()>& write) {
  for (;; sleep_unless_stopped(poll_interval, stop)) {
    try {
      write();
      return true;
    } catch (const StoreFailure& failure) {
      spdlog::error("job={} cannot be saved yet: {}", lease.job, printable_line(failure.what()));
      if (stop.stop_requested()) return false;
    }
  }
}

void log_failure_of(std::string_view step, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    spdlog::error("cannot {}: {}", step, printable_line(error.what()));
  }
}

}  // namespace

Worker::Worker(Site& site, const JudgeContext& judge, std::optional<JobKind> only)
    : site_(site),
      judge_(judge),
      background_(judge.pool.in_background()),
      name_(worker_name()),
      only_(only),
      presence_(*site.database, name_) {
  for (const Language& language : site.config.languages.all()) {
    if (language.available()) languages_.push_back(language.id);
  }
  log_failure_of("renew leases", [&] { report_alive(); });
  lease_thread_ = std::jthread([this](const std::stop_token& stop) { renew_leases_until(stop); });
  queue_thread_ = std::jthread([this](const std::stop_token& stop) { take_jobs(stop); });
  if (!only && site.settings().queue.warm)
    warming_thread_ = std::jthread(
        [this](const std::stop_token& stop) { keep_warm(site_, judge_.with(background_, stop)); });
}

Worker::~Worker() {
  warming_thread_.request_stop();
  queue_thread_ = {};
  for (HeldJob& job : held_) {
    if (type_of(job.lease.kind).has_time_budget) job.cancel.request_stop();
  }
  for (HeldJob& job : held_) job.thread.join();
  warming_thread_ = {};
  lease_thread_ = {};
  log_failure_of("leave the list of workers",
                 [&] { site_.database->write_leases([&](Connection& db) { workers::forget(db, name_); }); });
}

std::vector<Lease> Worker::held_leases() {
  std::vector<Lease> leases;
  const std::scoped_lock lock(mutex_);
  for (const HeldJob& job : held_) {
    if (!job.has_ended) leases.push_back(job.lease);
  }
  return leases;
}

void Worker::renew_leases_until(const std::stop_token& stop) {
  const Duration between_renewals = site_.settings().queue.lease / 4;
  auto renewal = std::chrono::steady_clock::now() + between_renewals;
  for (; !stop.stop_requested(); sleep_unless_stopped(std::min(between_renewals, poll_interval), stop)) {
    if (const auto now = std::chrono::steady_clock::now(); now >= renewal) {
      renewal = now + between_renewals;
      log_failure_of("renew leases", [&] { report_alive(); });
    }
    try {
      presence_.renew();
      cancel_lost_jobs();
      free_jobs_of_killed_workers();
    } catch (const std::exception& error) {
      spdlog::debug("{}", printable_line(error.what()));  // renewing the leases logs the same failure
    }
  }
}

void Worker::report_alive() {
  const std::vector<Lease> held = held_leases();
  site_.database->write_leases([&](Connection& db) {
    workers::note_alive(db,
                        {.name = name_,
                         .slots = static_cast<std::int64_t>(judge_.pool.size()),
                         .sandbox = std::string(name_of(judge_.pool.mechanism())),
                         .languages = languages_},
                        lease_length());
    for (const Lease& lease : held) jobs::renew(db, lease, lease_length());
    if (!only_ && site_.is_cluster()) workers::note_languages(db, languages_);
  });
}

void Worker::cancel_lost_jobs() {
  for (const Lease& lease : held_leases()) {
    if (site_.database->read(jobs::is_held, lease)) continue;
    const std::scoped_lock lock(mutex_);
    for (HeldJob& job : held_) {
      if (job.lease.token == lease.token) job.cancel.request_stop();
    }
  }
}

void Worker::free_jobs_of_killed_workers() const {
  for (const std::string& name : site_.database->read(workers::killed)) {
    site_.database->write_leases([&](Connection& db) { workers::forget(db, name); });
    site_.notifier.notify_workers();
  }
}

WorkerAbility Worker::ability() {
  WorkerAbility ability{languages_, {}};
  const std::scoped_lock lock(mutex_);
  std::erase_if(declined_,
                [now = std::chrono::steady_clock::now()](const auto& entry) { return entry.second < now; });
  for (const auto& [job, until] : declined_) ability.declined.push_back(job);
  return ability;
}

std::optional<Lease> Worker::take(const std::vector<Lease>& held) {
  std::vector<JobKind> kinds(held.size());
  std::ranges::transform(held, kinds.begin(), &Lease::kind);
  WorkerAbility able = ability();
  for (const JobType& type : job_types) {
    const JobKind kind = type.kind;
    const std::optional<Millis> least_wait = least_wait_for(kind, kinds, judge_.pool.size());
    if (!least_wait || only_.value_or(kind) != kind) continue;
    able.least_wait = *least_wait;
    if (!site_.database->read([&](Connection& db) { return jobs::any_free(db, kind, able); })) continue;
    std::optional<Lease> lease = site_.database->write_leases(
        [&](Connection& db) { return jobs::take(db, kind, name_, lease_length(), able); });
    if (lease) return lease;
  }
  return std::nullopt;
}

void Worker::take_jobs(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    const std::uint64_t heard = site_.notifier.wake_count();
    const std::vector<Lease> held = held_leases();
    try {
      if (const std::optional<Lease> lease = take(held)) {
        start(*lease, stop);
        continue;
      }
    } catch (const std::exception& error) {
      spdlog::error("the queue: {}", printable_line(error.what()));
      sleep_unless_stopped(poll_interval, stop);
    }
    // No notification is sent when a job has waited long enough to be taken, so poll for that.
    site_.notifier.wait(heard, held.empty() ? poll_interval : std::chrono::milliseconds(wait_for_idle_worker),
                        stop);
  }
}

void Worker::start(const Lease& lease, const std::stop_token& stop) {
  std::list<HeldJob> fresh;
  HeldJob& job = fresh.emplace_back(HeldJob{lease});
  job.thread = std::jthread([this, &job, stop] {
    log_failure_of("finish job " + std::to_string(job.lease.job),
                   [&] { work_on(job.lease, job.cancel.get_token(), stop); });
    if (job.lease.kind == JobKind::grade) site_.notifier.forget_tests(job.lease.subject);
    std::unique_lock lock(mutex_);
    job.has_ended = true;
    lock.unlock();
    site_.notifier.wake_workers();
    malloc_trim(0);  // a large test leaves megabytes behind
  });
  const std::scoped_lock lock(mutex_);
  held_.remove_if([](const HeldJob& each) { return each.has_ended; });
  held_.splice(held_.end(), fresh);
}

void Worker::work_on(const Lease& lease, const std::stop_token& cancel, const std::stop_token& stop) {
  const JobType& type = type_of(lease.kind);
  const std::int64_t most_tries = site_.settings().queue.tries;
  if (lease.tries > most_tries)
    return store_result(lease, type.abandon(site_, lease, message("worker.lost", most_tries)), stop);
  spdlog::info("job={} started: {} {}={}, try {}", lease.job, name_of(lease.kind),
               lease.kind == JobKind::grade ? "submission" : "subject", lease.subject, lease.tries);
  Completion completion;
  try {
    site_.cache.prepare();
    SlotPool pool = judge_.pool.for_job(priority_of(lease.kind), cancel);
    completion =
        type.perform(site_, judge_.with(pool, type.has_time_budget ? stop : std::stop_token()), lease);
    if (type.has_time_budget && stop.stop_requested()) return release(lease, false, {}, stop);
  } catch (const std::exception& failure) {
    if (cancel.stop_requested()) {
      spdlog::info("job={} was cancelled, or its lease was lost; the result is dropped", lease.job);
      return release(lease, false, {}, stop);
    }
    spdlog::error("job={} failed: {}", lease.job, printable_line(failure.what()));
    const auto* error = dynamic_cast<const Error*>(&failure);
    if (error != nullptr && is_worker_specific(*error)) return decline(lease, *error, stop);
    if (error != nullptr && is_transient_failure(*error))
      return release(lease, false, poll_interval * 2, stop);
    if (lease.tries < most_tries) return release(lease, true, poll_interval / 2, stop);
    // The cause may quote a setter's program, or name a file of the host.
    completion = type.abandon(site_, lease, message("worker.failed", lease.job));
  }
  store_result(lease, completion, stop);
}

void Worker::decline(const Lease& lease, const Error& why, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  declined_[lease.job] = std::chrono::steady_clock::now() + std::chrono::minutes(5);
  lock.unlock();
  const std::string reason = to_stored(why.diagnostics().front());
  retry_until_stored(lease, stop, [&] {
    site_.database->write_leases([&](Connection& db) { jobs::note_declined(db, lease, reason); });
  });
  release(lease, false, {}, stop);
  site_.notifier.notify_workers();
}

void Worker::release(const Lease& lease, bool spends_try, Duration delay, const std::stop_token& stop) const {
  retry_until_stored(lease, stop, [&] {
    site_.database->write_leases(
        [&](Connection& db) { jobs::release(db, lease, spends_try, milliseconds_in(delay)); });
  });
}

// If the database cannot store the result, the write is repeated and the job is not run again.
void Worker::store_result(const Lease& lease, const Completion& completion, const std::stop_token& stop) {
  const auto write = [&](Connection& db) {
    if (!jobs::finish(db, lease)) return false;
    completion.write(db);
    return true;
  };
  const bool is_stored = retry_until_stored(lease, stop, [&] {
    if (!(type_of(lease.kind).writes_exclusively ? site_.database->write(write)
                                                 : site_.database->write_concurrent(write)))
      spdlog::warn("job={} finished after its lease was lost; the result is dropped", lease.job);
  });
  if (!is_stored) return;
  if (completion.submission) site_.notifier.notify_watchers(*completion.submission);
  site_.notifier.notify_workers();
}

}  // namespace judge
