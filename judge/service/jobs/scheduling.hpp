// Which jobs a worker takes, given those that it holds.
//
// While it has fewer jobs than slots, it takes the most urgent kind that waits. Once it is full, it still
// takes some of each other kind, so that no backlog keeps another kind waiting forever; FairShares then
// divides the slots. It lets those wait a moment first, so that an idle worker gets them if there is one.
//
// A diagnosis never makes a worker count as full, so every counterexample is begun before any diagnosis.
#pragma once

#include <array>
#include <optional>

#include "sandbox/fair_shares.hpp"
#include "service/jobs/job_types.hpp"

namespace judge {

constexpr Millis wait_for_idle_worker = 250;
// Background jobs wait this long while learners' jobs use all the slots.
constexpr Millis wait_behind_submissions = 20'000;
// A diagnosis waits this long while learners' jobs and counterexamples use all the slots.
constexpr Millis wait_behind_counterexamples = 300'000;

// How long a job of `kind` must have been queued to be taken. Nothing if none may be taken yet.
std::optional<Millis> least_wait_for(JobKind kind, const std::vector<JobKind>& held, std::size_t slots);

Priority priority_of(JobKind kind);

}  // namespace judge
