#include "similarity/reading/features.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "similarity/reading/expressions.hpp"
#include "similarity/reading/sections.hpp"

namespace judge {
namespace {

enum class FactKind : std::uint8_t {
  statement = 1,
  shallow_shape,
  deep_shape,
  constant,
  use,
  two_uses,
  all_uses
};

std::uint64_t fact_of(FactKind kind, std::uint64_t value) {
  return mixed(value, static_cast<std::uint64_t>(kind));
}

std::uint64_t feature_of(std::uint64_t fact, std::uint64_t repeat, const Lexicon& lexicon) {
  return mixed(fact, symbol_of(lexicon.name) + repeat);
}

// A name stands for the distance to its last use nearby. So `a[i] = a[j]` matches `b[k] = b[n]`, but not
// `b[k] = c[k]`.
std::uint64_t statement_fact(TokenSpan statement) {
  constexpr std::size_t farthest = 32;
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < statement.size(); ++at) {
    std::size_t distance = 0;
    for (std::size_t back = std::min(at, farthest); back > 0 && statement[at].name != 0; --back) {
      if (statement[at - back].name == statement[at].name) distance = back;
    }
    hash = mixed(hash, statement[at].symbol + distance);
  }
  return fact_of(FactKind::statement, hash);
}

bool has_no_order(const ExpressionNode& node) {
  return node.kind == ExpressionNode::Kind::unordered || node.kind == ExpressionNode::Kind::condition;
}

// The hash of the top `depth` levels below a node.
std::uint64_t shape_of(const ExpressionNode& node, int depth) {
  if (depth == 0 || node.parts.empty()) return node.symbol;
  std::uint64_t hash = 0;
  for (const ExpressionNode& part : node.parts) {
    const std::uint64_t shape = shape_of(part, depth - 1);
    hash = has_no_order(node) ? hash + mixed(shape, 1) : mixed(hash, shape);
  }
  return mixed(hash, node.symbol);
}

class FactCollector {
 public:
  std::vector<std::uint64_t> collect(const std::vector<CodeSection>& sections) {
    for (const CodeSection& section : sections) {
      if (!section.is_function) note_global_names(section);
    }
    for (const CodeSection& section : sections) {
      ++section_;
      for (const TokenSpan statement : section.statements) {
        facts_.push_back(statement_fact(statement));
        if (section.is_filler || reads_input(statement)) continue;
        for (const ExpressionNode& expression : expressions_in(statement)) add_node(expression, 0, 0);
      }
    }
    for (auto& [variable, uses] : uses_) add_uses(uses);
    return std::move(facts_);
  }

 private:
  void note_global_names(const CodeSection& section) {
    for (const TokenSpan statement : section.statements) {
      for (const CodeToken& token : statement) {
        if (token.name != 0) global_names_.insert(token.name);
      }
    }
  }

  // `place` is the node's operation and position in it, and `use` the same with that operation's shape. Both
  // are 0 for a whole expression.
  void add_node(const ExpressionNode& node, std::uint64_t place, std::uint64_t use) {
    using enum ExpressionNode::Kind;
    if (node.kind == value) {
      if (node.name != 0 && use != 0)
        uses_[{global_names_.contains(node.name) ? 0 : section_, node.name}].push_back(use);
    } else if (node.kind == constant) {
      facts_.push_back(fact_of(FactKind::constant, mixed(node.symbol, place)));
    } else if (node.kind == condition) {
      for (const ExpressionNode& part : node.parts) add_node(part, 0, 0);
    } else {
      add_operation(node, use);
    }
  }

  // How an array is used is how its element is. How an object is used is only which member is taken.
  void add_operation(const ExpressionNode& node, std::uint64_t use) {
    const std::uint64_t shape = shape_of(node, 1);
    facts_.push_back(fact_of(FactKind::shallow_shape, shape));
    facts_.push_back(fact_of(FactKind::deep_shape, shape_of(node, 2)));
    for (std::size_t at = 0; at < node.parts.size(); ++at) {
      const std::uint64_t position = has_no_order(node) ? 0 : at;
      std::uint64_t use_of_part = mixed(shape, position);
      if (at == 0 && node.kind == ExpressionNode::Kind::element) use_of_part = mixed(use_of_part, use);
      if (at == 0 && node.kind == ExpressionNode::Kind::member) use_of_part = node.symbol;
      add_node(node.parts[at], mixed(node.symbol, position), use_of_part);
    }
  }

  void add_uses(std::vector<std::uint64_t>& uses) {
    constexpr std::size_t most_paired = 16;
    std::ranges::sort(uses);
    uses.erase(std::ranges::unique(uses).begin(), uses.end());
    std::uint64_t all = 0;
    for (std::size_t at = 0; at < uses.size(); ++at) {
      facts_.push_back(fact_of(FactKind::use, uses[at]));
      for (std::size_t other = 0; other < at && at < most_paired; ++other)
        facts_.push_back(fact_of(FactKind::two_uses, mixed(mixed(uses[other], 1), uses[at])));
      all = mixed(all, uses[at]);
    }
    facts_.push_back(fact_of(FactKind::all_uses, all));
  }

  std::vector<std::uint64_t> facts_;
  std::set<std::uint32_t> global_names_;
  std::size_t section_ = 0;  // from 1
  // By section and name, as two functions may have variables of the same name. The section of a global is 0.
  std::map<std::pair<std::size_t, std::uint32_t>, std::vector<std::uint64_t>> uses_;
};

}  // namespace

std::vector<std::uint64_t> features_of(const std::vector<CodeToken>& tokens, const Lexicon& lexicon) {
  constexpr std::size_t most_repeats = 4;
  std::vector<std::uint64_t> facts = FactCollector().collect(sections_of(tokens));
  std::ranges::sort(facts);
  std::vector<std::uint64_t> features;
  features.reserve(facts.size());
  for (std::size_t at = 0, repeat = 0; at < facts.size(); ++at) {
    repeat = at > 0 && facts[at] == facts[at - 1] ? repeat + 1 : 0;
    if (repeat < most_repeats) features.push_back(feature_of(facts[at], repeat, lexicon));
  }
  return features;
}

std::vector<StatementFeature> statements_of(const std::vector<CodeToken>& tokens, const Lexicon& lexicon) {
  std::vector<StatementFeature> statements;
  for (const CodeSection& section : sections_of(tokens)) {
    for (const TokenSpan statement : section.statements) {
      const auto begin = static_cast<std::size_t>(statement.data() - tokens.data());
      statements.push_back(
          {feature_of(statement_fact(statement), 0, lexicon), begin, begin + statement.size()});
    }
  }
  return statements;
}

}  // namespace judge
