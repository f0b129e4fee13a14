#include "sandbox/warm_program.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <spdlog/spdlog.h>

#include "base/text/text.hpp"
#include "sandbox/cancelled.hpp"
#include "sandbox/idle_runners.hpp"

namespace judge {
namespace {

// A request is then written to its pipe in one piece.
constexpr std::size_t longest_setting = 4000;

bool fits_in_request(std::string_view setting) {
  return setting.size() <= longest_setting && setting.find('\n') == std::string_view::npos;
}

// As Sandbox::work counts it.
Outcome finish_and_charge(RunnerSandbox& sandbox, Sandbox& slot, const std::stop_token& cancel) {
  constexpr Duration overhead = std::chrono::microseconds(50);
  Outcome outcome = sandbox.launcher->finish(cancel);
  const Duration slept = std::max(outcome.wall - outcome.cpu, Duration());
  slot.add_work(overhead + slept + outcome.runner_cpu - std::exchange(sandbox.charged, outcome.runner_cpu));
  return outcome;
}

}  // namespace

WarmProgram::WarmProgram(const SlotPool& pool, Command runner)
    : idle_(pool.idle_runners()), runner_(std::move(runner)) {
  // These are the limits for its start. The kernel ends it after about three times as much in all its runs.
  runner_.limits.cpu = runner_.limits.wall = std::chrono::seconds(20);
}

WarmProgram::~WarmProgram() { idle_->end_runners_of(this); }

Run WarmProgram::run_in(RunnerSandbox& sandbox, Sandbox& slot, const RunnerRequest& request,
                        std::string_view input, const std::stop_token& cancel) const {
  LauncherProcess& launcher = *sandbox.launcher;
  if (sandbox.owner == nullptr) {
    sandbox.charged = {};
    sandbox.input.fill("");
    launcher.start(runner_, std::array{sandbox.input.guest_end(), sandbox.output.get()});
    Outcome start = finish_and_charge(sandbox, slot, cancel);
    spdlog::debug("started a warm runner in {}", to_text(start.cpu));
    if (start.runner != RunnerState::ready) return {std::move(start)};
  }
  sandbox.input.fill(input);
  clear_memory_file(sandbox.output);
  launcher.start(request);
  Run run{finish_and_charge(sandbox, slot, cancel)};
  run.touched_input = sandbox.input.was_read();
  run.output = output_in(sandbox.output, run.outcome, request.output);
  return run;
}

std::optional<Run> WarmProgram::run(Sandbox& slot, const RunnerRequest& request, std::string_view input,
                                    const std::stop_token& cancel) {
  if (!is_usable_ || !fits_in_request(request.setting)) return std::nullopt;
  std::stop_source either;
  const std::stop_callback on_cancel(cancel, [&] { either.request_stop(); });
  const std::stop_callback on_job_cancel(slot.job_cancel(), [&] { either.request_stop(); });
  Run run{{.ending = Ending::cancelled}};
  try {
    if (!either.stop_requested()) {
      std::unique_ptr<RunnerSandbox> sandbox = idle_->take(this);
      run = run_in(*sandbox, slot, request, input, either.get_token());
      sandbox->owner = run.outcome.runner == RunnerState::ready ? this : nullptr;
      idle_->put_back(std::move(sandbox));
    }
  } catch (const std::runtime_error& fault) {
    run.outcome = {.log = fault.what(), .runner = RunnerState::unusable};
  }
  if (slot.job_cancel().stop_requested()) throw Cancelled();
  const Outcome& outcome = run.outcome;
  if (outcome.ending == Ending::cancelled) return run;
  if (outcome.runner == RunnerState::unusable) {
    spdlog::debug("going on without warm runs: {}", printable_line(abbreviated(outcome.log, 500)));
    is_usable_ = false;
    return std::nullopt;
  }
  if (outcome.ending == Ending::killed || outcome.ending == Ending::starved) return std::nullopt;
  return run;
}

}  // namespace judge
