#include "problem/starter/starter.hpp"

#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "toolchain/function/code_text.hpp"

namespace judge {
namespace {

struct StarterValue {
  std::string name;
  std::string kind;  // int, long, huge or word
};

// Lines of the input that are stored in one array.
struct StarterArray {
  std::string name;
  std::string kind;                // as for a value, or chars or digits if nothing separates the cells
  std::vector<std::string> sides;  // the outermost first
  bool is_exact = true;            // if not, the last side is only a bound
  bool may_be_empty = false;
  bool has_empty_lines = false;  // one after each layer
};

std::string kind_of_numbers(Interval range) {
  constexpr std::int64_t exact_in_a_double = std::int64_t{1} << 53;
  if (range.low >= INT32_MIN && range.high <= INT32_MAX) return "int";
  return range.low >= -exact_in_a_double && range.high <= exact_in_a_double ? "long" : "huge";
}

bool is_small_number(std::string_view word) {
  const std::optional<std::int64_t> number = parse_integer(word);
  return number && std::to_string(*number) == word && kind_of_numbers({*number, *number}) == "int";
}

std::string kind_of_variable(const Variable& variable) {
  if (variable.words.empty()) return kind_of_numbers(variable.widest);
  return std::ranges::all_of(variable.words, is_small_number) ? "int" : "word";
}

std::string kind_of_cells(const GridFormat& grid) {
  const bool are_numbers = std::ranges::all_of(grid.alphabet.symbols, is_small_number, &Symbol::text);
  if (grid.spaced) return are_numbers ? "int" : "word";
  return are_numbers && !grid.row_length ? "digits" : "chars";
}

std::string kind_of_items(const ListFormat& list) {
  std::set<std::string> kinds;
  for (const Variable& field : list.fields) kinds.insert(kind_of_variable(field));
  if (list.layout == ListFormat::Layout::joined)
    return kinds.contains("word") || list.count.is_free() ? "chars" : "digits";
  for (const char* kind : {"word", "huge", "long"}) {
    if (kinds.contains(kind)) return kind;
  }
  return "int";
}

// Writes the statements that read an input. A language reads whole lines if it has the snippet `convert`, and
// otherwise one word at a time.
class ReadingCode {
 public:
  ReadingCode(const InputFormat& format, const StarterSnippets& snippets)
      : format_(format), snippets_(snippets), reads_lines_(!snippets.text_of("convert").empty()) {
    const std::string reserved = snippets.text_of("reserved");
    for (const std::string_view word : split_words(reserved)) taken_.emplace(word);
    for (const std::string& name : format.names()) names_[name] = claim(name);
    item_index_ = claim("i");
  }

  // Nothing if the language cannot read this format. `solution` follows what one case reads.
  std::optional<std::string> followed_by(const std::string& solution) {
    const std::string cases = claim("T");
    const std::string case_index = claim("tc");
    std::vector<std::string> parts;
    if (!format_.cases.label.empty()) parts.push_back(label());
    for (const Part each : format_.parts) parts.push_back(part(each));
    std::erase(parts, "");
    parts.push_back("\n" + solution);
    std::string code = join(parts, "\n");
    switch (format_.cases.framing) {
      using enum CaseFormat::Framing;
      case single: break;
      case count_first: code = line({{cases, "int"}}) + "\n" + loop(case_index, cases, code); break;
      case fixed: code = loop(case_index, std::to_string(format_.cases.count.low), code); break;
      case sentinel: code = until_sentinel(parts); break;
      case end_of_file:
        // A language that reads words would take that line for the start of another case.
        if (!reads_lines_ && may_end_with_empty_line_) is_possible_ = false;
        code = written("until_eof", "", {{"body", code}});
        break;
    }
    return is_possible_ ? std::optional(code) : std::nullopt;
  }

 private:
  [[nodiscard]] std::string unused(std::string name) const {
    std::ranges::replace_if(name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    while (taken_.contains(name)) name += '_';
    return name;
  }

  std::string claim(const std::string& name) { return *taken_.insert(unused(name)).first; }

  std::string written(std::string_view name, const std::string& kind, SnippetValues values,
                      const std::vector<SnippetValues>& items = {}) {
    const std::string snippet = snippets_.text_of(name, kind);
    if (snippet.empty()) is_possible_ = false;
    values.insert({{"type", snippets_.text_of("type", kind)}, {"read", snippets_.text_of("read", kind)}});
    return fill_snippet(snippet, values, items);
  }

  std::string loop(const std::string& index, const std::string& count, const std::string& body) {
    return written("loop", "", {{"index", index}, {"count", count}, {"body", body}});
  }

  [[nodiscard]] std::string length_of(const Side& side) const {
    return side.variable.empty() ? std::to_string(side.bounds.high) : names_.at(side.variable);
  }

  [[nodiscard]] bool are_read_alike(const StarterValue& one, const StarterValue& other) const {
    return std::ranges::all_of(std::array{"type", "read", "values"}, [&](const char* name) {
      return snippets_.text_of(name, one.kind) == snippets_.text_of(name, other.kind);
    });
  }

  std::string values_of_kind(std::span<const StarterValue> values, const std::string& kind) {
    if (values.size() == 1 && !snippets_.text_of("value", kind).empty())
      return written("value", kind, {{"name", values[0].name}});
    std::vector<SnippetValues> items;
    items.reserve(values.size());
    for (const StarterValue& value : values) items.push_back({{"name", value.name}});
    return written("values", kind, {}, items);
  }

  std::string line(const std::vector<StarterValue>& values) {
    std::vector<std::string> statements;
    for (auto begin = values.begin(); begin != values.end();) {
      const auto end = std::find_if_not(
          begin, values.end(), [&](const StarterValue& each) { return are_read_alike(*begin, each); });
      statements.push_back(values_of_kind({begin, end}, begin->kind));
      begin = end;
    }
    if (!reads_lines_ || statements.size() == 1) return join(statements, "\n");
    statements = {values_of_kind(values, "word")};
    for (const auto& [name, kind] : values) {
      if (kind != "word") statements.push_back(written("convert", kind, {{"name", name}}));
    }
    return join(statements, "\n");
  }

  [[nodiscard]] std::vector<StarterValue> values_on(std::size_t line_index) const {
    std::vector<StarterValue> values;
    for (const std::string& name : format_.lines[line_index]) {
      const Variable* variable = format_.find_variable(name);
      const bool is_int = variable == nullptr || format_.is_size(name);
      values.push_back({names_.at(name), is_int ? "int" : kind_of_variable(*variable)});
    }
    return values;
  }

  std::string label() {
    std::vector<StarterValue> words(split_words(format_.cases.label).size());
    for (StarterValue& word : words) word = {claim("label"), "word"};
    return line(words);
  }

  std::string array(const StarterArray& array) {
    const std::vector<std::string>& sides = array.sides;
    const bool is_one_word = array.kind == "chars" || array.kind == "digits";
    if (!reads_lines_ && !array.is_exact && (!is_one_word || array.may_be_empty)) is_possible_ = false;
    SnippetValues values{{"name", claim(array.name)}, {"cols", sides.back()}};
    values["col"] = unused("col");
    if (sides.size() > 1) values["rows"] = sides[sides.size() - 2];
    if (sides.size() > 2) values["layers"] = sides[0];
    const bool has_fill = !snippets_.text_of("fill", array.kind).empty();
    if (!has_fill) values["row"] = written("row", array.kind, values);
    may_end_with_empty_line_ = array.has_empty_lines || array.may_be_empty;
    const std::string snippet =
        reads_lines_ && array.has_empty_lines ? "layers_apart" : "array" + std::to_string(sides.size());
    std::string declaration = written(snippet, array.kind, values);
    if (!has_fill) return declaration;

    std::vector<std::string> indexes{unused("layer"), unused("row")};
    indexes.erase(indexes.begin(), indexes.end() - (std::ssize(sides) - 1));
    std::string& target = values["target"] = values.at("name");
    for (const std::string& index : indexes) target.append("[").append(index).append("]");
    std::string fill = written("fill", array.kind, values);
    if (is_one_word && array.may_be_empty)
      fill = written("if_any", "", {{"count", sides.back()}, {"body", fill}});
    for (std::size_t depth = indexes.size(); depth-- > 0;) fill = loop(indexes[depth], sides[depth], fill);
    return declaration + "\n" + fill;
  }

  [[nodiscard]] StarterArray array_of(const GridFormat& grid) const {
    StarterArray found{grid.name.empty() ? "grid" : grid.name,
                       kind_of_cells(grid),
                       {length_of(grid.sides[0]), length_of(grid.sides[1])},
                       !grid.row_length};
    found.has_empty_lines = grid.empty_line_after_layer;
    if (grid.layered) found.sides.insert(found.sides.begin(), length_of(grid.sides[2]));
    return found;
  }

  std::string main_grid() {
    if (format_.grid.dense) return array(array_of(format_.grid));
    if (!format_.grid.sparse) return "";
    std::vector<StarterValue> coordinates;
    for (const std::size_t axis : format_.grid.sparse->axes)
      coordinates.push_back({unused(std::string(axis_names.at(axis))), "int"});
    return loop(item_index_, names_.at(format_.grid.sparse->count), line(coordinates));
  }

  std::string other_grid(const OtherGrid& other) {
    StarterArray grid = array_of(other.format);
    std::string code;
    if (other.has_size_line) {
      grid.sides = {claim("rows"), claim("cols")};
      code = line({{grid.sides[0], "int"}, {grid.sides[1], "int"}}) + "\n";
    }
    code += array(grid);
    return other.count ? loop(item_index_, length_of(*other.count), code) : code;
  }

  std::string list(const ListFormat& list) {
    std::string count = length_of(list.count);
    if (list.layout == ListFormat::Layout::lines) {
      std::vector<StarterValue> fields;
      const std::set<std::string> outside = taken_;
      fields.reserve(list.printed.size());
      for (const std::size_t index : list.printed)
        fields.push_back({claim(list.fields[index].name), kind_of_variable(list.fields[index])});
      taken_ = outside;
      return loop(item_index_, count, line(fields));
    }
    if (list.printed.size() > 1) count += " * " + std::to_string(list.printed.size());
    return array(
        {list.name, kind_of_items(list), {count}, !list.count.is_free(), list.count.bounds.low == 0});
  }

  std::string part(Part part) {
    may_end_with_empty_line_ = false;
    switch (part.kind) {
      case Part::Kind::line: return line(values_on(part.index));
      case Part::Kind::main_grid: return main_grid();
      case Part::Kind::other_grid: return other_grid(format_.other_grids[part.index]);
      case Part::Kind::list: return list(format_.lists[part.index]);
    }
    return "";
  }

  // The last line must have the form of a case's first line.
  std::string until_sentinel(const std::vector<std::string>& parts) {
    const std::vector<std::string_view> words = split_words(format_.cases.sentinel);
    const bool starts_with_line = format_.cases.label.empty() && format_.parts[0].kind == Part::Kind::line;
    const auto first = starts_with_line ? values_on(format_.parts[0].index) : std::vector<StarterValue>();
    if (first.size() != words.size()) is_possible_ = false;
    std::vector<SnippetValues> items;
    for (std::size_t i = 0; is_possible_ && i < words.size(); ++i) {
      is_possible_ = first[i].kind == "int" && is_small_number(words[i]);
      items.push_back({{"name", first[i].name}, {"value", std::string(words[i])}});
    }
    return written("until", "", {{"head", parts[0]}, {"body", join({parts.begin() + 1, parts.end()}, "\n")}},
                   items);
  }

  const InputFormat& format_;
  const StarterSnippets& snippets_;
  bool reads_lines_;
  bool is_possible_ = true;
  bool may_end_with_empty_line_ = false;  // of the last part that was written
  std::set<std::string> taken_;
  std::map<std::string, std::string> names_;  // in the code, of the spec's variables
  std::string item_index_;
};

}  // namespace

std::string starter_for(const Spec& spec, const Language& language, Locale locale) {
  if (spec.function)
    return language.driver ? starter_code(language.driver->syntax, spec.function->signature) : "";
  if (!language.starter) return "";
  const StarterSnippets& snippets = *language.starter;
  std::string body =
      fill_snippet(snippets.text_of("comment"), {{"text", message("starter.solution").in(locale)}});
  if (spec.format && !spec.interactive())
    body = ReadingCode(*spec.format, snippets).followed_by(body).value_or(body);
  const std::string interactive = spec.interactive() ? snippets.text_of("interactive") : "";
  return fill_snippet(interactive.empty() ? snippets.text_of("program") : interactive, {{"body", body}}) +
         "\n";
}

}  // namespace judge
