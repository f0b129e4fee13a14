#pragma once

#include <sys/types.h>

#include "sandbox/command.hpp"

namespace judge {

// Kills and reaps the guest's process group, and returns the guest's wait status. The time and memory in
// `outcome` are raised to the kernel's final figures.
int end_all_processes(pid_t guest, Outcome& outcome);

// How a guest ended, if the supervisor did not stop it.
Ending ending_in(int status, const Limits& limits);

// The exit status, or the signal.
int code_in(int status);

}  // namespace judge
