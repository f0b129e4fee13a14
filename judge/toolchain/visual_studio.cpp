#include "toolchain/visual_studio.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "base/text/text.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

constexpr std::size_t most_hints = 3;

// Names that Microsoft's compiler knows, and what to write in their place.
constexpr std::array<std::pair<std::string_view, std::string_view>, 27> standard_replacements{{
    {"printf_s", "printf"},
    {"fprintf_s", "fprintf"},
    {"sprintf_s", "snprintf"},
    {"gets_s", "fgets"},
    {"gets", "fgets"},
    {"strcpy_s", "strcpy"},
    {"strncpy_s", "strncpy"},
    {"strcat_s", "strcat"},
    {"strtok_s", "strtok"},
    {"strnlen_s", "strlen"},
    {"memcpy_s", "memcpy"},
    {"fopen_s", "fopen"},
    {"freopen_s", "freopen"},
    {"itoa", "snprintf"},
    {"_itoa", "snprintf"},
    {"_itoa_s", "snprintf"},
    {"_stricmp", "strcasecmp"},
    {"__int64", "long long"},
    {"__int32", "int"},
    {"_countof", "sizeof"},
    {"__max", "std::max"},
    {"__min", "std::min"},
    {"__popcnt", "__builtin_popcount"},
    {"_tmain", "main"},
    {"_TCHAR", "char"},
    {"_abs64", "llabs"},
    {"_atoi64", "atoll"},
}};

// Microsoft's <iostream> happens to include these headers, so people leave them out.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> names_of_implied_headers{{
    {"cstring", "memset memcpy memcmp strlen strcmp strcpy strcat"},
    {"climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX"},
    {"cmath", "sqrt pow floor ceil round log2 log10"},
}};

bool is_c_or_cpp(const Source& source) {
  return source.language->grammar == Grammar::c || source.language->grammar == Grammar::cpp;
}

// The first name that the line quotes. GCC and the linkers each have their own quotation marks.
std::string_view quoted_name_in(std::string_view line) {
  std::size_t start = std::string_view::npos;
  for (const std::string_view mark : {"‘", "`", "'"}) {
    if (const std::size_t at = line.find(mark); at != std::string_view::npos)
      start = std::min(start, at + mark.size());
  }
  const std::string_view rest = line.substr(std::min(start, line.size()));
  return {rest.begin(),
          std::ranges::find_if_not(rest, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; })};
}

Message hint_for_missing_header(std::string_view header) {
  const std::string name = lower_case(header);
  if (is_among(name, "stdafx.h pch.h targetver.h")) return message("visual_studio.project_header", header);
  if (is_among(name, "conio.h windows.h tchar.h intrin.h crtdbg.h io.h direct.h process.h corecrt_math.h"))
    return message("visual_studio.windows_header", header);
  return {};
}

Message hint_for_unknown_name(std::string_view name) {
  if (is_among(name, "scanf_s sscanf_s fscanf_s"))
    return message("visual_studio.scanf_s", name, name.substr(0, name.size() - 2));
  if (is_among(name, "getch _getch _getche Sleep")) return message("visual_studio.pause", name);
  for (const auto& [own, standard] : standard_replacements) {
    if (name == own) return message("visual_studio.name", name, standard);
  }
  for (const auto& [header, names] : names_of_implied_headers) {
    if (is_among(name, names)) return message("visual_studio.include", header);
  }
  return {};
}

Message hint_for_error(std::string_view line) {
  constexpr std::string_view fatal = "fatal error: ";
  const auto from = [&](std::string_view mark) { return line.substr(line.find(mark) + mark.size()); };
  if (mentions(line, " | ")) return {};  // it quotes the source
  if (mentions(line, fatal)) return hint_for_missing_header(split_at(from(fatal), ':')[0]);
  if (mentions(line, "undefined reference"))
    return hint_for_unknown_name(quoted_name_in(from("undefined reference")));
  if (!mentions(line, "error: ")) return {};
  if (mentions(line, "::main") && mentions(line, "must return")) return message("visual_studio.void_main");
  const bool is_unknown = mentions(line, "not declared") || mentions(line, "undeclared") ||
                          mentions(line, "does not name a type") || mentions(line, "unknown type name") ||
                          mentions(line, "has not been declared");
  return is_unknown ? hint_for_unknown_name(quoted_name_in(from("error: "))) : Message();
}

}  // namespace

Message visual_studio_hint_for_log(const Source& source, std::string_view compile_log) {
  if (!is_c_or_cpp(source)) return {};
  Message hints;
  std::set<std::string> given;
  for (const std::string_view line : split_lines(compile_log)) {
    const Message hint = hint_for_error(line);
    if (hint.empty() || given.size() == most_hints || !given.insert(hint.in(Locale::en)).second) continue;
    hints = hints.empty() ? hint : message("text.then", hints, hint);
  }
  return hints;
}

Message visual_studio_hint_for_run(const Source& source, const Outcome& outcome) {
  if (!is_c_or_cpp(source) || outcome.ending != Ending::exited) return {};
  const std::string& code = source.file.bytes;
  // In C it compiles, and the exit status is whatever a register held.
  if (outcome.code != 0) return mentions(code, "void main") ? message("visual_studio.void_main") : Message();
  return mentions(code, "%I64") ? message("visual_studio.i64_format") : Message();
}

}  // namespace judge
