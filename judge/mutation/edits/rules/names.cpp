#include <algorithm>
#include <array>
#include <set>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr std::size_t most_other_cells = 8;

constexpr auto confused_functions =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"min", "max"},
                                                                  {"any", "all"},
                                                                  {"floor", "ceil"},
                                                                  {"front", "back"},
                                                                  {"push_back", "push_front"},
                                                                  {"pop_back", "pop_front"},
                                                                  {"pop", "popleft"},
                                                                  {"append", "appendleft"},
                                                                  {"append", "extend"},
                                                                  {"pop", "shift"},
                                                                  {"poll", "peek"},
                                                                  {"pollFirst", "pollLast"},
                                                                  {"addFirst", "addLast"},
                                                                  {"len", "sum"}});

bool can_stand_for(const SourceFacts& facts, const SourceType& one, const SourceType& other) {
  if (!one.is_known() || !other.is_known()) return false;
  if (one.name == "[]" && other.name == "[]")
    return facts.dialect.is_typed ? can_stand_for(facts, one.element(), other.element())
                                  : one.rank() == other.rank();
  return one == other;
}

EditReason reason_for_name(const SourceFacts& facts, const SourceVariable& written,
                           const SourceVariable& meant) {
  int cost = facts.affinity.cost_of_confusing(written, meant);
  // There are few arrays, so any two are easily confused.
  if (!written.type.is_scalar()) cost = std::min(cost, written.type.rank() == 1 ? 34 : 28);
  if (facts.affinity.partner_of(written) != &meant)
    return {message("slip.wrong_variable"), cost, concat({written.name, " ", meant.name})};
  return {facts.affinity.is_size(written) ? message("slip.wrong_dimension") : message("slip.wrong_axis"),
          cost, concat({std::min(written.name, meant.name), " or ", std::max(written.name, meant.name)})};
}

void propose_other_variables(const SourceFacts& facts, const SyntaxNode& name, EditList& list) {
  const SourceVariable* written = facts.variables.of(name);
  if (written == nullptr || (written->must_be_set && is_written(name))) return;
  // In Python, a misspelled target makes a new variable, which nothing uses.
  const bool is_misspelled = written->declared == &name && written->uses.empty() &&
                             written->owner->type == "assignment" && !written->is_unpacked;
  if (written->declared == &name && !is_misspelled) return;
  const bool is_plain = facts.is_plain_value(name);
  for (const SourceVariable& meant : facts.variables.all()) {
    if (&meant == written || !can_stand_for(facts, written->type, meant.type) ||
        !(is_plain ? facts.variables.can_read(meant, name) : facts.variables.can_write(meant, name)))
      continue;
    EditReason reason = reason_for_name(facts, *written, meant);
    if (!is_plain) reason.cost += facts.affinity.partner_of(*written) == &meant ? 4 : 8;
    if (is_misspelled) reason.cost = std::min(reason.cost, meant.name[0] == name.text[0] ? 18 : 32);
    list.replace(name, std::string(meant.name), std::move(reason));
  }
}

// Only a language that does not declare its variables lets a misspelled name run.
void propose_known_names(const SourceFacts& facts, const SyntaxNode& name, EditList& list) {
  const bool is_callee = &callee_of(parent_of(name)) == &name;
  if (facts.dialect.is_typed || facts.variables.find(name.text, name) != nullptr ||
      (!is_callee && !is_value_name(name)) || exists(facts.variables.function_named(name.text)) ||
      facts.is_predefined(name.text))
    return;
  const auto propose = [&](std::string_view meant) {
    list.replace(name, std::string(meant),
                 {message("slip.unknown_name"), are_spelled_alike(name.text, meant) ? 10 : 22,
                  concat({name.text, " ", meant})});
  };
  for (const auto& [function, node] : facts.variables.functions()) {
    if (is_callee) propose(function);
  }
  for (const SourceVariable& variable : facts.variables.all()) {
    if (!is_callee && facts.variables.can_read(variable, name)) propose(variable.name);
  }
}

void propose_other_fields(const SourceFacts& facts, const SyntaxNode& member, EditList& list) {
  const SyntaxNode& field = last_part_of(member);
  auto fields = facts.variables.fields_of(facts.type_of(part_of(member, 0)));
  if (fields.empty() && is_among(field.text, "first second")) fields = {{"first", {}}, {"second", {}}};
  const auto written = fields.find(field.text);
  for (const auto& [name, type] : fields) {
    if (written == fields.end() || type != written->second) continue;
    list.replace(field, std::string(name),
                 {fields.size() == 2 ? message("slip.wrong_axis") : message("slip.wrong_variable"), 22,
                  concat({".", std::min(name, field.text), " or .", std::max(name, field.text)})});
  }
}

void propose_other_functions(const SourceFacts& facts, const SyntaxNode& call, EditList& list) {
  const SyntaxNode& callee = callee_of(call);
  const SyntaxNode& own = facts.variables.function_named(callee.text);
  const auto propose = [&](std::string_view name, int cost) {
    list.replace(callee, std::string(name),
                 {message("slip.wrong_function"), cost, concat({callee.text, " ", name})});
  };
  if (!exists(own)) {
    for (const auto& [one, other] : confused_functions) {
      const std::string_view meant = callee.text == one ? other : callee.text == other ? one : "";
      // A compiler rejects a method of another container, and that costs a compilation.
      const bool may_exist =
          !facts.dialect.is_typed || is_among(meant, "min max poll peek") || facts.mentions("eque");
      if (!meant.empty() && may_exist && facts.may_have_function(meant))
        propose(meant, one == "min" ? 20 : 28);
    }
    return;
  }
  const auto types_of = [&](const SyntaxNode& function) {
    std::vector<SourceType> types{{std::string(field_of(function, "type").text)}};
    for (const SourceVariable* each : facts.variables.parameters_of(function)) types.push_back(each->type);
    return types;
  };
  for (const auto& [name, function] : facts.variables.functions()) {
    if (function != &own && name != "main" && !function->contains(call) &&
        types_of(*function) == types_of(own) && (!facts.is_c_or_cpp() || function->begin < call.begin))
      propose(name, 28);
  }
}

// `dist[nr][nc] + 1` where `dist[r][c] + 1` belongs.
void propose_other_cells(const SourceFacts& facts, EditList& list) {
  const std::vector<CellMention> cells = facts.cells_in(facts.tree.root());
  for (const CellMention& cell : cells) {
    if (!facts.is_plain_value(*cell.row) || !facts.is_plain_value(*cell.col)) continue;
    list.exchange(*cell.row, *cell.col, {message("slip.swapped"), is_index(*cell.row) ? 21 : 23, "exchange"});
    // The nearest mentions are the likeliest.
    std::vector<CellMention> others = cells;
    std::ranges::stable_sort(
        others, {}, [&](const CellMention& each) { return std::abs(each.row->line - cell.row->line); });
    std::set<std::string> seen{cell.text()};
    for (const CellMention& other : others) {
      if (seen.size() > most_other_cells) break;
      if (!facts.can_use(other, *cell.row) || !seen.insert(other.text()).second) continue;
      list.replace({{cell.row, std::string(other.row->text)}, {cell.col, std::string(other.col->text)}},
                   {message("slip.wrong_cell"), 20 + 2 * static_cast<int>(seen.size()),
                    concat({cell.text(), " ", other.text()})});
    }
  }
}

// `m, n = map(int, input().split())`.
void propose_other_order_of_targets(const SyntaxNode& pattern, EditList& list) {
  const SyntaxNodes names = pattern.parts();
  for (std::size_t index = 1; index < names.size(); ++index)
    list.exchange(*names[index - 1], *names[index], {message("slip.swapped"), 22, "exchange targets"});
}

}  // namespace

void propose_names(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* node : facts.nodes()) {
    if (node->kind == NodeKind::name) {
      propose_other_variables(facts, *node, list);
      propose_known_names(facts, *node, list);
    }
    if (node->kind == NodeKind::member) propose_other_fields(facts, *node, list);
    if (node->kind == NodeKind::call) propose_other_functions(facts, *node, list);
    if (is_among(node->type, "pattern_list tuple_pattern list_pattern array_pattern"))
      propose_other_order_of_targets(*node, list);
  }
  propose_other_cells(facts, list);
}

}  // namespace judge::edits
