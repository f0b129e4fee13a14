#include "mutation/switching/sites.hpp"

#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "mutation/switching/contexts.hpp"
#include "toolchain/mentions.hpp"

namespace judge {
namespace {

using Form = SwitchSite::Form;

// Consecutive statements of a block, or one expression, and the replacements within them.
struct Region {
  std::vector<const SyntaxNode*> nodes;
  bool is_value = false;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Replacement> replacements;
};

std::string edited_text(const SyntaxTree& tree, std::size_t begin, std::size_t end,
                        std::vector<Replacement> replacements) {
  for (Replacement& each : replacements) each = {each.begin - begin, each.end - begin, each.text};
  return apply_replacements(std::string_view(tree.text()).substr(begin, end - begin), replacements);
}

// A list in braces is not an expression, so each item that differs becomes a replacement of its own.
std::vector<Replacement> split_by_items(const SyntaxTree& tree, const Replacement& replacement) {
  const SyntaxNode& list = tree.around(replacement.begin, replacement.end);
  if (!is_brace_list(list)) return {replacement};
  const std::string edited = edited_text(tree, list.begin, list.end, {replacement});
  const std::vector<std::string_view> old_items = split_at(list.text, ',');
  const std::vector<std::string_view> new_items = split_at(edited, ',');
  if (old_items.size() != new_items.size()) return {replacement};
  const auto value_in = [](std::string_view item) {
    item.remove_prefix(std::min(item.find_first_not_of("{ \t\n"), item.size()));
    return item.substr(0, item.find_last_not_of("} \t\n") + 1);
  };
  std::vector<Replacement> items;
  for (std::size_t index = 0; index < old_items.size(); ++index) {
    const std::string_view before = value_in(old_items[index]);
    const std::string_view after = value_in(new_items[index]);
    const auto begin = static_cast<std::size_t>(before.data() - tree.text().data());
    if (before != after) items.push_back({begin, begin + before.size(), std::string(after)});
  }
  return items;
}

// The statements of `block` that a replacement touches, or else the one before it.
std::vector<const SyntaxNode*> statements_touched(const SyntaxNode& block, const Replacement& replacement) {
  std::vector<const SyntaxNode*> touched;
  const SyntaxNode* nearest = nullptr;
  for (const SyntaxNode* each : block.parts()) {
    if (each->begin < replacement.end && replacement.begin < each->end) touched.push_back(each);
    if (nearest == nullptr || each->end <= replacement.begin) nearest = each;
  }
  if (touched.empty() && nearest != nullptr) touched.push_back(nearest);
  return touched;
}

// An operator of another precedence regroups the expressions around it.
bool may_regroup(const SyntaxTree& tree, const Replacement& replacement) {
  const std::string_view before =
      std::string_view(tree.text()).substr(replacement.begin, replacement.end - replacement.begin);
  const auto has_or = [](std::string_view text) { return mentions(text, "||") || is_among("or", text); };
  return has_or(before) != has_or(replacement.text);
}

// The statements that an edit adds before or after one that it leaves as it is.
std::optional<SiteText> as_insertion(const SyntaxTree& tree, const SyntaxNode& node,
                                     std::string_view edited) {
  if (!is_in_block(node) || edited.size() <= node.text.size()) return std::nullopt;
  const std::string new_line = "\n" + std::string(indentation_before(tree, node).value_or(""));
  const auto is_complete = [&](std::string_view text) {
    return tree.grammar() != Grammar::python && (text.ends_with(';') || text.ends_with('}'));
  };
  // Statements are apart if the second starts a line with the same indentation, or the first is complete.
  const auto are_apart = [&](std::size_t place) {
    const std::string_view front = trimmed(edited.substr(0, place));
    const std::string_view back = trimmed(edited.substr(place));
    const std::string_view gap = edited.substr(front.size(), edited.size() - front.size() - back.size());
    return (gap.ends_with(new_line) || is_complete(front)) && !back.starts_with("else") &&
           !back.starts_with("elif");
  };
  const std::size_t added = edited.size() - node.text.size();
  if (edited.starts_with(node.text) && are_apart(node.text.size()))
    return SiteText{{&node, Form::after}, std::string(trimmed(edited.substr(node.text.size())))};
  if (edited.ends_with(node.text) && are_apart(added))
    return SiteText{{&node, Form::before}, std::string(trimmed(edited.substr(0, added)))};
  return std::nullopt;
}

Region region_over(std::vector<const SyntaxNode*> nodes, bool is_value, const Replacement& replacement) {
  const std::size_t begin = std::min(nodes.front()->begin, replacement.begin);
  const std::size_t end = std::max(nodes.back()->end, replacement.end);
  return {std::move(nodes), is_value, begin, end, {replacement}};
}

std::optional<Region> region_of(const SyntaxTree& tree, const Replacement& replacement) {
  const SyntaxNode* node = &tree.around(replacement.begin, replacement.end);
  if (may_regroup(tree, replacement)) {
    while (node->parent != nullptr && node->parent->kind == NodeKind::binary) node = node->parent;
  }
  const auto can_replace = [&](const SyntaxNode* each) { return is_replaceable_statement(tree, *each); };
  for (; node != nullptr; node = node->parent) {
    if (is_replaceable_value(tree, *node)) return region_over({node}, true, replacement);
    const bool is_inside_braces = tree.grammar() == Grammar::python || node->parent == nullptr ||
                                  (node->begin < replacement.begin && replacement.end < node->end);
    std::vector<const SyntaxNode*> statements{node};
    if (node->kind == NodeKind::block && is_inside_braces)
      statements = statements_touched(*node, replacement);
    if (statements.empty()) continue;
    Region region = region_over(statements, false, replacement);
    if (std::ranges::all_of(statements, can_replace)) return region;
    if (statements.size() == 1 && statements[0]->kind == NodeKind::declaration) {
      const std::string edited = edited_text(tree, region.begin, region.end, region.replacements);
      if (as_insertion(tree, *statements[0], trimmed(edited))) return region;
    }
  }
  return std::nullopt;
}

// A region within another is part of that one. False if two only overlap.
bool merge_nested(std::vector<Region>& regions) {
  std::ranges::stable_sort(regions, [](const Region& one, const Region& other) {
    return std::tuple(one.begin, other.end, one.is_value) < std::tuple(other.begin, one.end, other.is_value);
  });
  std::vector<Region> merged;
  for (Region& region : regions) {
    if (merged.empty() || merged.back().end <= region.begin) {
      merged.push_back(std::move(region));
    } else if (region.end <= merged.back().end) {
      merged.back().replacements.push_back(region.replacements[0]);
      std::ranges::sort(merged.back().replacements);
    } else {
      return false;
    }
  }
  regions = std::move(merged);
  return true;
}

std::set<std::string, std::less<>> names_bound_in(const SyntaxTree& tree, const SyntaxNode& scope) {
  std::set<std::string, std::less<>> names;
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.kind == NodeKind::name && scope.contains(node) && is_target(node)) names.emplace(node.text);
  }
  return names;
}

// Python makes a name local to the whole function if any statement there assigns it, even one that is not
// run.
bool changes_python_scope(const SyntaxTree& tree, const SiteText& each) {
  const SyntaxNode* function = each.site.node->enclosing(NodeKind::function);
  if (each.site.form == Form::value || function == nullptr) return false;
  if (is_among("global", replace_all(each.text, "\n", " ")) || mentions(each.text, "nonlocal ")) return true;
  const std::unique_ptr<const SyntaxTree> added = parse_statements(tree, each);
  return !added ||
         !std::ranges::includes(names_bound_in(tree, *function), names_bound_in(*added, added->root()));
}

}  // namespace

bool SwitchSite::keeps(const SwitchSite& other) const {
  if (*this == other) return false;
  if (form == Form::before || form == Form::after) return true;
  return node == other.node ? other.form == Form::before || other.form == Form::after
                            : !node->contains(*other.node);
}

std::unique_ptr<const SyntaxTree> parse_statements(const SyntaxTree& tree, const SiteText& edited) {
  const std::string indent(indentation_before(tree, *edited.site.node).value_or(""));
  const bool needs_block = tree.grammar() == Grammar::python && !indent.empty();
  return SyntaxTree::parse(tree.grammar(), (needs_block ? "if 1:\n" + indent : "") + edited.text);
}

std::optional<std::vector<SiteText>> sites_of(const SyntaxTree& tree, const Edit& edit) {
  std::vector<Region> regions;
  for (const Replacement& whole : edit.replacements) {
    for (const Replacement& replacement : split_by_items(tree, whole)) {
      std::optional<Region> region = region_of(tree, replacement);
      if (!region) return std::nullopt;
      regions.push_back(std::move(*region));
    }
  }
  if (regions.empty() || !merge_nested(regions)) return std::nullopt;

  std::vector<SiteText> sites;
  for (const Region& region : regions) {
    const std::string edited(trimmed(edited_text(tree, region.begin, region.end, region.replacements)));
    const SyntaxNode* first = region.nodes[0];
    const bool may_insert = !region.is_value && region.nodes.size() == 1;
    if (std::optional<SiteText> insertion = may_insert ? as_insertion(tree, *first, edited) : std::nullopt) {
      sites.push_back(std::move(*insertion));
      continue;
    }
    if (!region.is_value && !is_replaceable_statement(tree, *first)) return std::nullopt;
    // The first of several statements gets all the new text, and the others nothing.
    for (const SyntaxNode* node : region.nodes)
      sites.push_back({{node, region.is_value ? Form::value : Form::statement}, node == first ? edited : ""});
  }
  const auto changes_scope = [&](const SiteText& each) { return changes_python_scope(tree, each); };
  if (tree.grammar() == Grammar::python && std::ranges::any_of(sites, changes_scope)) return std::nullopt;
  return sites;
}

}  // namespace judge
