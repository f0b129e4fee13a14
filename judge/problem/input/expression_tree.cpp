#include "problem/input/expression_tree.hpp"

#include "base/text/text.hpp"

namespace judge {

// Each part is spelled as its index in `parts`, by which the operation that uses it finds it.
ExpressionTree tree_of(const Expression& expression) {
  std::vector<ExpressionTree> parts;
  const auto add = [&](ExpressionTree part) {
    parts.push_back(std::move(part));
    return std::to_string(parts.size() - 1);
  };
  const auto take = [&](const std::string& index) { return std::move(parts.at(std::stoul(index))); };
  const auto apply = [&](const std::string& operation, const std::vector<std::string>& operands) {
    const std::vector<std::string_view> words = split_words(operation);
    ExpressionTree part{.operation = std::string(words[0]), .comparisons = {words.begin() + 1, words.end()}};
    for (const std::string& index : operands) part.operands.push_back(take(index));
    return add(std::move(part));
  };
  return take(expression.written(
      {[&](std::int64_t number) { return add({.operation = "number", .number = number}); },
       [&](const std::string& name) { return add({.operation = "variable", .variable = name}); },
       [&](const Measure& measure) { return add({.operation = "measure", .measure = measure}); }, apply}));
}

std::string mirrored(std::string comparison) {
  char& sign = comparison.at(0);
  if (sign == '<' || sign == '>') sign = sign == '<' ? '>' : '<';
  return comparison;
}

}  // namespace judge
