// Renders pages from the Mustache templates under templates/. A template is known by its file name alone,
// whichever folder it is in. Those whose names start with "_" are partials. A layout gets the page as
// `content`.
//
// The data is JSON, in which null, "" and [] are false. Mustache cannot test a number or a list without
// entering it, so a number or a list named KEY also has `has_KEY` (not 0, not empty), and a list `KEY_count`.
//
// Tags can do three things beyond Mustache:
//
//   {{t.page.site.copy}}                    the text of that key in base/messages/, in the page's language
//   {{#status = done}}...{{/status = done}}  a section that compares a value with a word
//   {{time_ms | duration}}                  a value passed through one or more of these formats:
//
//     duration         milliseconds, as "12 ms"
//     size             kibibytes, as "5.1 MiB"
//     percent          a fraction, as "87%"
//     utc_minute       an ISO time, as "2027-01-08 10:00 UTC"
//     verdict_name     a verdict's code, as "Wrong answer"
//     capital          the text with its first letter in upper case
//     t.page.status.*  the text of the key that has the value in place of "*", or else the value itself
//
// A value that is false or missing stays so, whatever its formats.
#pragma once

#include <memory>
#include <string>

#include "base/files/files.hpp"
#include "base/formats/json.hpp"

namespace judge {

class Templates {
 public:
  // Throws JudgeFailure if a template does not parse.
  explicit Templates(const Path& web_folder);
  ~Templates();
  Templates(const Templates&) = delete;
  Templates& operator=(const Templates&) = delete;

  // Safe to call from several threads.
  [[nodiscard]] std::string render(const std::string& page, const json::object& data, Locale locale,
                                   const std::string& layout = "layout") const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

}  // namespace judge
