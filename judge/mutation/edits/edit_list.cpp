#include "mutation/edits/edit_list.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/text/text.hpp"

namespace judge::edits {
namespace {

// A long source has tens of thousands. The unlikely ones would never be tried.
constexpr std::size_t most_proposals = 40'000;
constexpr std::size_t most_edits_in_list = 8000;
constexpr int cost_of_unlikely_edit = 36;
constexpr int most_lines_between_repeats = 3;
constexpr std::size_t most_repeats = 8;

bool is_in_braces(const SyntaxNode& statement) { return parent_of(statement).kind == NodeKind::block; }

// The expression around a node, and the node's place in it.
std::pair<std::string_view, std::ptrdiff_t> surroundings_of(const SyntaxNode& node) {
  if (is_statement(node) || node.parent == nullptr) return {"", 0};
  const SyntaxNodes& siblings = node.parent->children;
  if (is_index(node)) return {node.text, -1};
  return {node.parent->text, std::ranges::find(siblings, &node) - siblings.begin()};
}

}  // namespace

void EditList::add(const SyntaxNode& node, std::vector<Replacement> replacements, EditReason reason) {
  if (proposals_.size() >= most_proposals * (reason.cost > cost_of_unlikely_edit ? 1 : 2)) return;
  std::erase_if(replacements, [&](const Replacement& each) {
    return std::string_view(facts_.tree.text()).substr(each.begin, each.end - each.begin) == each.text;
  });
  Edit edit{std::move(replacements), std::move(reason.slip), reason.cost, reason.scope};
  std::optional<std::vector<Replacement>> ordered = combine_edits({&edit, 1});
  if (!ordered || ordered->empty()) return;
  edit.replacements = std::move(*ordered);
  proposals_.push_back({std::move(edit), std::move(reason.pattern), &node});
}

void EditList::replace(const SyntaxNode& node, std::string text, EditReason reason) {
  if (exists(node)) add(node, {{node.begin, node.end, std::move(text)}}, std::move(reason));
}

void EditList::replace(const NodeChanges& changes, EditReason reason) {
  std::vector<Replacement> replacements;
  replacements.reserve(changes.size());
  for (const auto& [node, text] : changes) replacements.push_back({node->begin, node->end, text});
  if (!changes.empty()) add(*changes[0].first, std::move(replacements), std::move(reason));
}

void EditList::replace_between(const SyntaxNode& first, const SyntaxNode& last, std::string text,
                               EditReason reason) {
  add(last, {{first.begin, last.end, std::move(text)}}, std::move(reason));
}

void EditList::exchange(const SyntaxNode& one, const SyntaxNode& other, EditReason reason) {
  replace({{&one, fitted(one, std::string(other.text), binding_of(other))},
           {&other, fitted(other, std::string(one.text), binding_of(one))}},
          std::move(reason));
}

// `statement` is the text of the gap's statement.
std::optional<std::string> EditList::with_code(StatementGap gap, std::string_view statement,
                                               std::string_view code) const {
  const SyntaxNode& node = *gap.statement;
  const bool is_after = gap.side == StatementGap::Side::after;
  if (!is_statement(node) || (is_after && never_ends_normally(node))) return std::nullopt;
  const bool has_own_line = facts_.starts_line(node) && is_in_braces(node);
  if (!has_own_line && facts_.is(Grammar::python)) return std::nullopt;
  const std::string gap_text = has_own_line                   ? concat({"\n", facts_.indentation_of(node)})
                               : facts_.statement("").empty() ? "; "
                                                              : " ";
  const std::string added = replace_all(code, "\n", gap_text);
  const std::string both =
      is_after ? concat({statement, gap_text, added}) : concat({added, gap_text, statement});
  return is_in_braces(node) || has_own_line ? both : concat({"{ ", both, " }"});
}

void EditList::insert(StatementGap gap, std::string_view code, EditReason reason) {
  if (auto text = with_code(gap, gap.statement->text, code))
    replace(*gap.statement, std::move(*text), std::move(reason));
}

Replacement EditList::removal_of(const SyntaxNode& statement) const {
  const bool is_alone = !is_in_braces(statement) || statement.parent->parts().size() == 1;
  const bool is_python = facts_.is(Grammar::python);
  return {statement.begin, statement.end,
          is_python && is_alone     ? "pass"
          : is_in_braces(statement) ? ""
                                    : "{}"};
}

void EditList::remove(const SyntaxNode& statement, EditReason reason) {
  if (facts_.can_omit(statement)) add(statement, {removal_of(statement)}, std::move(reason));
}

void EditList::move(const SyntaxNode& statement, StatementGap gap, EditReason reason) {
  const SyntaxNode& beside = *gap.statement;
  if (!facts_.can_omit(statement) || !facts_.starts_line(statement) || !is_in_braces(statement) ||
      !facts_.variables.can_copy(statement, gap.place()))
    return;
  const std::string code = facts_.unindented(statement);
  const std::string_view text = facts_.tree.text();
  // Where only the indentation changes, the lines stay in their places.
  const std::size_t line_start = statement.begin - facts_.indentation_of(statement).size() - 1;
  if (beside.contains(statement)) {
    if (statement.parent->parts().size() == 1 && facts_.is(Grammar::python)) return;
    const std::string rest = concat({text.substr(beside.begin, line_start - beside.begin),
                                     text.substr(statement.end, beside.end - statement.end)});
    if (auto both = with_code(gap, rest, code))
      add(statement, {{beside.begin, beside.end, std::move(*both)}}, std::move(reason));
    return;
  }
  std::optional<std::string> both = with_code(gap, beside.text, code);
  if (!both) return;
  const SyntaxNode& before = statement_before(statement);
  if (gap.side == StatementGap::Side::after && before.contains(beside) && before.end == beside.end) {
    const std::string_view between = text.substr(beside.end, line_start - beside.end);
    both->insert(beside.text.size(), between);
    replace_between(before, statement,
                    concat({text.substr(before.begin, beside.begin - before.begin), *both}),
                    std::move(reason));
  } else {
    add(statement, {removal_of(statement), {beside.begin, beside.end, std::move(*both)}}, std::move(reason));
  }
}

void EditList::guard(const SyntaxNode& statement, std::string_view condition, EditReason reason) {
  if (!facts_.can_omit(statement) || !facts_.starts_line(statement) || !is_in_braces(statement)) return;
  const std::string new_line = concat({"\n", facts_.indentation_of(statement), facts_.indentation_step()});
  replace(statement,
          concat({facts_.if_header(condition), new_line,
                  replace_all(facts_.unindented(statement), "\n", new_line)}),
          std::move(reason));
}

// Edits with one pattern go together if they are all that there are, are on one line, or are in expressions
// that look alike.
std::vector<Edit> EditList::repeated_edits() const {
  enum class Likeness : std::uint8_t { pattern, line, outline, outline_and_line, text };
  std::map<std::tuple<Likeness, std::string_view, std::string, std::ptrdiff_t, int>,
           std::vector<const Proposal*>>
      groups;
  for (const Proposal& each : proposals_) {
    if (each.pattern.empty() || each.edit.cost > cost_of_unlikely_edit) continue;
    const auto [around, place] = surroundings_of(*each.node);
    groups[{Likeness::pattern, each.pattern, "", 0, 0}].push_back(&each);
    groups[{Likeness::line, each.pattern, "", 0, each.node->line}].push_back(&each);
    groups[{Likeness::outline, each.pattern, outline_of(around), place, 0}].push_back(&each);
    groups[{Likeness::outline_and_line, each.pattern, outline_of(around), place, each.node->line}].push_back(
        &each);
    groups[{Likeness::text, each.pattern, compact(around), place, 0}].push_back(&each);
  }
  std::vector<Edit> repeated;
  const auto add_together = [&](std::span<const Proposal* const> members, int extra_cost) {
    std::vector<Edit> edits;
    std::set<int> lines;
    for (const Proposal* each : members) {
      edits.push_back(each->edit);
      lines.insert(each->node->line);
    }
    std::optional<std::vector<Replacement>> all = combine_edits(edits);
    if (!all || lines.size() > most_lines_in_fix) return;
    const int cost = std::ranges::max(edits, {}, &Edit::cost).cost + extra_cost;
    repeated.push_back({std::move(*all), edits[0].slip, cost, edits[0].scope});
  };
  for (auto& [key, members] : groups) {
    const Likeness likeness = std::get<0>(key);
    std::ranges::stable_sort(members, {}, [](const Proposal* each) { return each->node->begin; });
    if (members.size() > 1 && members.size() <= most_repeats)
      add_together(members, likeness <= Likeness::line ? 7 : 4);
    if (likeness != Likeness::outline && likeness != Likeness::text) continue;
    for (std::size_t index = 0; index + 1 < members.size(); ++index) {
      const int distance = members[index + 1]->node->line - members[index]->node->line;
      if (likeness == Likeness::text || distance <= most_lines_between_repeats)
        add_together(std::span(members).subspan(index, 2), distance <= 1 ? 3 : 7);
    }
  }
  return repeated;
}

std::vector<Edit> EditList::finished() const {
  std::vector<Edit> edits = repeated_edits();
  edits.reserve(edits.size() + proposals_.size());
  for (const Proposal& each : proposals_) edits.push_back(each.edit);
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  edits.resize(std::min(edits.size(), most_edits_in_list));
  std::set<std::pair<std::size_t, EditScope>> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    const std::size_t hash =
        std::hash<std::string>()(apply_replacements(facts_.tree.text(), edit.replacements));
    return !seen.emplace(hash, edit.scope).second;
  });
  return edits;
}

}  // namespace judge::edits
