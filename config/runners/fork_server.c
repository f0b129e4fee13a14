// The warm runner for C and C++, which is linked into the solution. docs/languages.md describes its protocol.
//
// It takes over before any of the solution's static initialisers. Each child returns from it, and so starts,
// runs and exits as a fresh process does.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { requests = 4, replies = 5 };

// The constructor and destructor of std::ios_base::Init. They are null unless the solution uses <iostream>.
extern void start_streams(void* object) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void flush_streams(void* object) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

static const char variable[] = "GRIDJUDGE_SETTING=";
static char request[4096];
static char assignment[sizeof variable + sizeof request];

static int reply(const char* word, int number) {
  char line[32];
  const int size = snprintf(line, sizeof line, "%s %d\n", word, number);
  return write(replies, line, (size_t)size) == size;
}

// Puts the next request's setting in the environment. False if there are no more requests.
static int read_request(void) {
  const ssize_t size = read(requests, request, sizeof request);
  if (size <= 0) return 0;
  request[size - 1] = '\0';
  const char* after_time = strchr(request, ' ') + 1;
  strcpy(assignment + strlen(variable), strchr(after_time, ' ') + 1);
  return 1;
}

static void serve(void) {
  if (write(replies, "ready\n", strlen("ready\n")) == -1) return;  // this is a fresh run
  putenv(strcpy(assignment, variable));
  // The standard streams and the locale are made by the first such object, and are never destroyed.
  if (start_streams && flush_streams) {
    char object = 0;
    start_streams(&object);
    flush_streams(&object);
  }
  while (read_request()) {
    const pid_t child = fork();
    if (child == 0) {
      close(requests);
      close(replies);
      return;
    }
    int status = 0;
    if (child == -1 || waitpid(child, &status, 0) != child) {
      dprintf(replies, "fresh\n");
      break;
    }
    if (!(WIFSIGNALED(status) ? reply("signal", WTERMSIG(status)) : reply("exit", WEXITSTATUS(status))))
      break;
  }
  _exit(0);
}

__attribute__((used, section(".preinit_array"))) static void (*const first)(void) = serve;
