#include "explain/locations/array_sizes.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/units.hpp"

namespace judge {
namespace {

using DeclaredSizes = std::vector<DeclaredSize>;

constexpr std::int64_t largest_size = 1'000'000'000;
constexpr int most_size_steps = 64;

DeclaredSize size_written(std::string_view text, const SyntaxNode& place) {
  return {edits::compact(text), place.line};
}

// From `(n, vector<int>(m, 0))`. The text is used, because C++'s grammar may take it for parameters.
DeclaredSizes vector_sizes(const SyntaxNode& arguments) {
  DeclaredSizes sizes;
  const std::vector<std::string_view> pieces = split_at(arguments.text, '(');
  for (std::size_t at = 1; at < pieces.size(); ++at) {
    sizes.push_back(size_written(pieces[at].substr(0, pieces[at].find_first_of(",)")), arguments));
    if (pieces[at].find("vector") == std::string_view::npos) break;
  }
  return sizes;
}

// Of an expression that makes an array.
DeclaredSizes sizes_made_by(const SyntaxNode& value) {
  using namespace edits;
  const auto with_inner = [](const SyntaxNode& size, const SyntaxNode& element) {
    DeclaredSizes sizes = sizes_made_by(element);
    sizes.insert(sizes.begin(), size_written(without_parentheses(size).text, size));
    return sizes;
  };
  if (is_binary(value, "*") && part_of(value, 0).type == "list")
    return with_inner(part_of(value, 1), part_of(part_of(value, 0), 0));
  if (const SyntaxNode& range = field_of(part_of(value, 1), "right");
      value.type == "list_comprehension" && is_call_of(range, "range") && arguments_of(range).size() == 1)
    return with_inner(*arguments_of(range)[0], part_of(value, 0));
  if (value.kind == NodeKind::call && callee_of(value).text.starts_with("vector"))
    return vector_sizes(field_of(value, "arguments"));
  DeclaredSizes sizes;
  for (const SyntaxNode* part : value.children) {
    if (part->type == "dimensions_expr") sizes.push_back(size_written(part_of(*part, 0).text, *part));
  }
  return sizes;
}

DeclaredSizes sizes_in_declaration(const edits::SourceVariable& array) {
  const SyntaxNode& declarator = edits::parent_of(*array.declared);
  if (edits::field_of(*array.owner, "type").text.find("vector") != std::string_view::npos) {
    if (declarator.type == "function_declarator")
      return vector_sizes(edits::field_of(declarator, "parameters"));
    if (array.value->kind == NodeKind::arguments) return vector_sizes(*array.value);
  }
  if (declarator.type != "array_declarator") return sizes_made_by(*array.value);
  DeclaredSizes sizes;
  for (const SyntaxNode* each = &declarator; each->type == "array_declarator"; each = each->parent)
    sizes.push_back(size_written(edits::field_of(*each, "size").text, *each));
  return sizes;
}

// As in `name = new int[n][m]` and `name.resize(n)`.
DeclaredSizes sizes_given_at(const SyntaxNode& use) {
  const SyntaxNode& parent = edits::parent_of(use);
  if (parent.kind == NodeKind::assignment && use.field == "left")
    return sizes_made_by(edits::last_part_of(parent));
  const SyntaxNode& call = edits::parent_of(parent);
  return edits::is_call_of(call, "resize assign") && &edits::receiver_of(call) == &use
             ? vector_sizes(edits::field_of(call, "arguments"))
             : DeclaredSizes();
}

// Works out sums and products of numbers and names.
class SizeFormula {
 public:
  SizeFormula(const edits::VariableTable& variables, const SyntaxNode& place, const Values& input)
      : variables_(variables), place_(place), input_(input) {}

  void fill_in(DeclaredSize& size) {
    size.value = value_of(size.text);
    size.is_constant = size.value && !uses_input_;
    if (size.is_constant && constant_line_ > 0) size.line = constant_line_;
  }

 private:
  std::optional<std::int64_t> value_of(std::string_view text) {
    if (++steps_ > most_size_steps) return std::nullopt;
    std::size_t sign = text.find_last_of("+-");
    if (sign == std::string_view::npos) sign = text.rfind('*');
    if (sign == std::string_view::npos)
      return parse_integer(text) ? parse_integer(text) : value_of_name(text);
    const auto left = value_of(text.substr(0, sign));
    const auto right = value_of(text.substr(sign + 1));
    const auto is_size = [](std::int64_t number) {
      return -largest_size <= number && number <= largest_size;
    };
    if (!left || !right || !is_size(*left) || !is_size(*right)) return std::nullopt;
    return text[sign] == '*' ? *left * *right : text[sign] == '+' ? *left + *right : *left - *right;
  }

  std::optional<std::int64_t> value_of_name(std::string_view name) {
    const edits::SourceVariable* variable = variables_.find(name, place_);
    if (variable == nullptr) return std::nullopt;
    const std::string_view text =
        variable->owner->type == "preproc_def" ? variables_.aliases().at(name) : variable->value->text;
    if (const auto value = variable->writes == 0 ? value_of(edits::compact(text)) : std::nullopt) {
      constant_line_ = variable->declared->line;
      return value;
    }
    uses_input_ = true;
    for (const auto& [own_name, value] : input_) {
      if (lower_case(own_name) == lower_case(name)) return value;
    }
    return std::nullopt;
  }

  const edits::VariableTable& variables_;
  const SyntaxNode& place_;
  const Values& input_;
  int steps_ = 0;  // a name may be defined by itself
  int constant_line_ = 0;
  bool uses_input_ = false;
};

}  // namespace

std::vector<DeclaredSize> sizes_of_array(const edits::SourceVariable& array,
                                         const edits::VariableTable& variables, const Values& input) {
  DeclaredSizes sizes = sizes_in_declaration(array);
  const SyntaxNode* place = array.declared;
  for (const SyntaxNode* use : array.uses) {
    DeclaredSizes given = sizes_given_at(*use);
    if (given.empty() || std::ranges::equal(given, sizes, {}, &DeclaredSize::text, &DeclaredSize::text))
      continue;
    if (!sizes.empty()) return {};
    sizes = std::move(given);
    place = use;
  }
  for (DeclaredSize& size : sizes) SizeFormula(variables, *place, input).fill_in(size);
  return sizes;
}

}  // namespace judge
