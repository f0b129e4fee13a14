#include "toolchain/languages/starter_snippets.hpp"

#include "base/text/text.hpp"

namespace judge {
namespace {

std::string indented_like_last_line(std::string_view value, std::string_view before) {
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const std::string_view indentation = line.substr(0, line.find_first_not_of(" \t"));
  std::string text;
  for (const std::string_view each : split_at(value, '\n')) {
    if (!text.empty()) text.append("\n").append(each.empty() ? "" : indentation);
    text += each;
  }
  return text;
}

std::string with_snippet_values(std::string_view snippet, const SnippetValues& values) {
  std::string text;
  for (std::size_t at = 0; at < snippet.size();) {
    std::size_t end = at + 1;
    while (snippet[at] == '$' && end < snippet.size() && is_letter(snippet[end])) ++end;
    const auto found = values.find(snippet.substr(at + 1, end - at - 1));
    text += found == values.end() ? std::string(snippet.substr(at, end - at))
                                  : indented_like_last_line(found->second, text);
    at = end;
  }
  return text;
}

}  // namespace

StarterSnippets::StarterSnippets(const Yaml& file) {
  const std::vector<std::string> names{"program", "interactive", "comment",   "reserved",    "type",
                                       "read",    "value",       "values",    "convert",     "row",
                                       "array1",  "array2",      "array3",    "fill",        "loop",
                                       "if_any",  "until",       "until_eof", "layers_apart"};
  for (const auto& [key, value] : file.entries()) {
    const std::string name = key.text().substr(0, key.text().find('.'));
    static_cast<void>(Yaml::scalar(key.where(), name).one_of(names));
    texts_[key.text()] = trimmed(value.text());
  }
  static_cast<void>(file.at("program"));
}

std::string StarterSnippets::text_of(std::string_view name, std::string_view kind) const {
  const std::string plain(name);
  for (const std::string& key :
       {plain + "." + std::string(kind), kind == "huge" ? plain + ".long" : plain, plain}) {
    if (const auto found = texts_.find(key); found != texts_.end()) return found->second;
  }
  return "";
}

std::string fill_snippet(std::string_view snippet, const SnippetValues& values,
                         const std::vector<SnippetValues>& items) {
  std::string expanded;
  for (;;) {
    const std::size_t open = snippet.find("@(");
    const std::size_t close = snippet.find(")@", open);
    if (close == std::string_view::npos) return with_snippet_values(expanded.append(snippet), values);
    const std::string_view inside = snippet.substr(open + 2, close - open - 2);
    const std::size_t bar = std::min(inside.rfind('|'), inside.size());
    std::vector<std::string> copies;
    copies.reserve(items.size());
    for (const SnippetValues& item : items)
      copies.push_back(with_snippet_values(inside.substr(0, bar), item));
    expanded.append(snippet.substr(0, open))
        .append(join(copies, inside.substr(std::min(bar + 1, inside.size()))));
    snippet.remove_prefix(close + 2);
  }
}

}  // namespace judge
