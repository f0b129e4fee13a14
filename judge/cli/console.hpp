// Results go to standard output; progress, notices and errors to standard error.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "render/layout.hpp"

namespace judge {

class Console {
 public:
  explicit Console(Locale locale);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  [[nodiscard]] Locale locale() const { return locale_; }
  // Standard output: in colour only on a terminal, and only without NO_COLOR.
  [[nodiscard]] const Screen& screen() const { return screen_; }
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

  // In the user's language, and safe to show.
  [[nodiscard]] std::string say(const Message& what) const;
  [[nodiscard]] std::string say(const Diagnostic& diagnostic) const;

  // Throws JudgeFailure if the text cannot be written, as on a full disk.
  void print(std::string_view text);
  void notice(const Diagnostic& diagnostic);
  void report(const Error& error);

  // One line that rewrites itself, on a terminal only. It is erased before anything else is written, and on
  // Ctrl-C. Safe to call from several threads.
  void progress(const std::string& text);
  void progress(std::size_t done, std::size_t total, const std::string& text);

 private:
  void erase_progress() const;

  Locale locale_;
  Screen screen_;
  bool is_terminal_;
  bool shows_progress_;
  std::mutex mutex_;
};

}  // namespace judge
