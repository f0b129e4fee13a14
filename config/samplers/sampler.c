// Samples a C or C++ solution. It is linked into the program, and GCC's libbacktrace finds the lines, also
// those of inlined calls. docs/languages.md describes what a sampler writes.
#include <backtrace.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { interval_us = 4000, most_lines = 24, most_frames = 200 };

struct Sample {
  char text[16 + 12 * most_lines];
  int length, lines, frames;
};

static struct backtrace_state* state;
static const char* source;

static void ignore_error(void* sample, const char* text, int number) {
  (void)sample, (void)text, (void)number;
}

// Returns whether the sample is complete.
static int add_frame(void* data, uintptr_t address, const char* file, int line, const char* function) {
  (void)address, (void)function;
  struct Sample* sample = (struct Sample*)data;
  const char* slash = file ? strrchr(file, '/') : NULL;
  if (file && strcmp(slash ? slash + 1 : file, source) == 0) {
    sample->length += sprintf(sample->text + sample->length, " %d", line);
    ++sample->lines;
  }
  return sample->lines == most_lines || ++sample->frames == most_frames;
}

static void take_sample(int signal_number) {
  (void)signal_number;
  const int saved_errno = errno;
  struct Sample sample = {"\n#sample", 8, 0, 0};
  backtrace_full(state, 0, add_frame, ignore_error, &sample);
  sample.text[sample.length++] = '\n';
  if (write(STDERR_FILENO, sample.text, (size_t)sample.length) < 0) signal(SIGPROF, SIG_IGN);
  errno = saved_errno;
}

// glibc passes a constructor the arguments of main.
__attribute__((constructor)) static void start_sampling(int count, char** words) {
  (void)count;
  source = getenv("GRIDJUDGE_SOURCE");
  state = backtrace_create_state(words[0], 1, ignore_error, NULL);
  take_sample(0);  // the first one allocates memory, which a signal handler must not do
  signal(SIGPROF, take_sample);
  const struct itimerval timer = {{0, interval_us}, {0, interval_us}};
  setitimer(ITIMER_PROF, &timer, NULL);
}
