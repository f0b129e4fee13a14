#include "web/pages/redirects.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "web/http/http.hpp"

namespace judge {

bool is_local_path(std::string_view path) {
  return path.starts_with('/') && !path.starts_with("//") &&
         std::ranges::all_of(path, [](char c) { return c > ' ' && c <= '~' && c != '\\'; });
}

std::string fill_address(std::string pattern, const json::object& result, const Fields& fields) {
  if (pattern == "{next}")
    return fields.has("next") && is_local_path(fields.bytes("next")) ? fields.bytes("next") : "/";
  const auto fill_in = [&](const std::string& name, const Fields& values) {
    if (const std::string mark = "{" + name + "}"; pattern.find(mark) != std::string::npos)
      pattern = replace_all(pattern, mark, percent_encoded(values.line(name)));
  };
  const Fields from_result{result};
  fill_in("id", from_result);
  fill_in("problem", from_result);
  fill_in("submission", from_result);
  for (const char* name : {"contest", "course", "homework", "login"}) fill_in(name, fields);
  return pattern;
}

std::string with_query(std::string address, std::string_view query) {
  const std::size_t end = std::min(address.find('#'), address.size());
  const std::string_view before = std::string_view(address).substr(0, end);
  std::string separator = before.find('?') == std::string_view::npos ? "?" : "&";
  if (before.ends_with('?') || before.ends_with('&')) separator.clear();
  return address.insert(end, separator.append(query));
}

}  // namespace judge
