#include "mutation/switching/loop_steps.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "mutation/switching/contexts.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

Replacement step_in(const SyntaxTree& tree, const SyntaxNode& body, std::string_view step) {
  if (tree.grammar() == Grammar::python) {
    const std::optional<std::string_view> indent = indentation_before(tree, body);
    return {body.begin, body.begin, fmt::format("{}{}{}", step, indent ? "\n" : ";", indent.value_or(""))};
  }
  if (body.kind == NodeKind::block) return {body.begin + 1, body.begin + 1, fmt::format("{};", step)};
  return {body.begin, body.begin, fmt::format("if({}<0){{}}else ", step)};
}

}  // namespace

std::string with_steps_in_loops(const SyntaxTree& tree, const SiteText& edited, std::string_view step) {
  const std::string& text = edited.text;
  if (edited.site.form == SwitchSite::Form::value || !(mentions(text, "for") || mentions(text, "while")))
    return text;
  const std::unique_ptr<const SyntaxTree> parsed = parse_statements(tree, edited);
  if (!parsed) return text;
  const std::size_t start = parsed->text().size() - text.size();
  std::vector<Replacement> steps;
  for (const SyntaxNode& node : parsed->nodes()) {
    const SyntaxNode* body = node.kind == NodeKind::loop ? node.child("body") : nullptr;
    if (body != nullptr && body->begin < body->end) steps.push_back(step_in(*parsed, *body, step));
  }
  std::ranges::sort(steps);
  return apply_replacements(parsed->text(), steps).substr(start);
}

}  // namespace judge
