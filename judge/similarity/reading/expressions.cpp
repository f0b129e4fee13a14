#include "similarity/reading/expressions.hpp"

#include <algorithm>
#include <utility>

namespace judge {
namespace {

using NodeForm = ExpressionNode::Kind;

constexpr int condition_level = 2;
constexpr int comparison_level = 4;
constexpr int unary_level = 8;

// How tightly a binary operator binds; 0 for any other token.
int binding_level(std::uint64_t symbol) {
  switch (symbol) {
    case symbol_of("="):
    case symbol_of(":="):
    case symbol_of("+="):
    case symbol_of("-="):
    case symbol_of("*="):
    case symbol_of("/="):
    case symbol_of("%="):
    case symbol_of("|="): return 1;
    case symbol_of("?"):
    case symbol_of("&&"):
    case symbol_of("||"):
    case symbol_of("and"):
    case symbol_of("or"): return condition_level;
    case symbol_of("&"):
    case symbol_of("|"):
    case symbol_of("^"): return 3;
    case symbol_of("=="):
    case symbol_of("!="):
    case symbol_of("<"):
    case symbol_of("<="):
    case symbol_of(">"):
    case symbol_of(">="): return comparison_level;
    case symbol_of("<<"):
    case symbol_of(".."): return 5;
    case symbol_of("+"):
    case symbol_of("-"): return 6;
    case symbol_of("*"):
    case symbol_of("/"):
    case symbol_of("//"):
    case symbol_of("%"): return 7;
    default: return 0;
  }
}

ExpressionNode node_of(NodeForm kind, std::uint64_t symbol, ExpressionNode first,
                       std::vector<ExpressionNode> rest = {}) {
  rest.insert(rest.begin(), std::move(first));
  return {kind, symbol, 0, std::move(rest)};
}

ExpressionNode operation_of(std::uint64_t symbol, ExpressionNode left, ExpressionNode right) {
  if (symbol == symbol_of(">") || symbol == symbol_of("<=")) std::swap(left, right);
  ExpressionNode node{NodeForm::ordered, symbol};
  if (symbol == symbol_of("==") || symbol == symbol_of("!=")) {
    node = {NodeForm::unordered, symbol_of("==")};
  } else if (symbol == symbol_of("+") || symbol == symbol_of("*")) {
    node.kind = NodeForm::unordered;
  } else if (binding_level(symbol) == comparison_level) {
    node.symbol = symbol_of("<");
  } else if (binding_level(symbol) == condition_level) {
    node = {NodeForm::condition, symbol_of("&&")};
  }
  node.parts.reserve(2);
  node.parts.push_back(std::move(left));
  node.parts.push_back(std::move(right));
  return node;
}

ExpressionNode field_node() { return {NodeForm::value, symbol_of("a name")}; }

// A table of numbers is the same in any order, as the steps to a cell's neighbours are.
ExpressionNode list_of(std::vector<ExpressionNode> items) {
  const bool is_table = items.size() > 3 && std::ranges::all_of(items, [](const ExpressionNode& item) {
                          return item.kind == NodeForm::constant;
                        });
  return {is_table ? NodeForm::unordered : NodeForm::ordered, symbol_of("a list"), 0, std::move(items)};
}

class ExpressionReader {
 public:
  explicit ExpressionReader(std::span<const CodeToken> tokens) : tokens_(tokens) {}

  std::vector<ExpressionNode> read_all() {
    std::vector<ExpressionNode> all;
    while (at_ < tokens_.size()) std::ranges::move(read_items(), std::back_inserter(all));
    return all;
  }

 private:
  // A tree gets a level only by one of these steps. When they are used up, every token is a leaf.
  static constexpr int most_steps = 90;
  bool take_step() { return steps_++ < most_steps; }

  [[nodiscard]] std::uint64_t symbol_at(std::size_t at) const {
    return at < tokens_.size() ? tokens_[at].symbol : 0;
  }
  [[nodiscard]] bool is_at(std::string_view spelling) const { return symbol_at(at_) == symbol_of(spelling); }
  [[nodiscard]] bool is_at_end() const {
    return at_ >= tokens_.size() || is_at(")") || is_at("]") || is_at("}");
  }

  // Up to and including the closing bracket.
  std::vector<ExpressionNode> read_items() {
    std::vector<ExpressionNode> items;
    for (++nesting_; !is_at_end();) {
      if (nesting_ == 1) steps_ = 0;
      if (tokens_[at_].kind == CodeToken::Kind::keyword || is_at(",") || is_at(":")) {
        ++at_;
      } else {
        items.push_back(read_expression(1));
      }
    }
    --nesting_;
    ++at_;
    return items;
  }

  // Skips the arguments of `queue<pair<int, int>>`.
  void skip_type_arguments() {
    constexpr std::size_t longest = 40;
    int depth = 0;
    for (std::size_t at = at_; at < std::min(tokens_.size(), at_ + longest); ++at) {
      const std::uint64_t symbol = tokens_[at].symbol;
      depth += static_cast<int>(symbol == symbol_of("<")) - static_cast<int>(symbol == symbol_of(">"));
      if (binding_level(symbol) != 0 && symbol != symbol_of("<") && symbol != symbol_of(">")) return;
      if (depth > 0) continue;
      at_ = at + 1;
      return;
    }
  }

  ExpressionNode read_call(ExpressionNode callee) {
    std::vector<ExpressionNode> arguments = read_items();
    if (callee.kind == NodeForm::member) {
      callee.symbol = mixed(callee.symbol, symbol_of("("));
      std::ranges::move(arguments, std::back_inserter(callee.parts));
      return callee;
    }
    const bool makes_record = callee.kind == NodeForm::value || callee.symbol == symbol_of("make_pair");
    if (makes_record && arguments.size() > 1) return list_of(std::move(arguments));
    if (!callee.parts.empty())
      return node_of(NodeForm::ordered, symbol_of("("), std::move(callee), std::move(arguments));
    return {NodeForm::ordered, mixed(callee.symbol, symbol_of("(")), 0, std::move(arguments)};
  }

  ExpressionNode read_element(ExpressionNode array) {
    const bool has_fixed_index = at_ < tokens_.size() && tokens_[at_].kind == CodeToken::Kind::number &&
                                 symbol_at(at_ + 1) == symbol_of("]");
    std::vector<ExpressionNode> indexes = read_items();
    if (array.kind == NodeForm::value && has_fixed_index && !is_at("[")) return field_node();
    if (array.kind == NodeForm::constant && indexes.empty() && !is_at("[")) return array;  // the type `int[]`
    if (indexes.empty()) indexes.emplace_back();
    if (array.kind != NodeForm::element)
      return node_of(NodeForm::element, symbol_of("["), std::move(array), std::move(indexes));
    std::ranges::move(indexes, std::back_inserter(array.parts));
    return array;
  }

  ExpressionNode read_member(ExpressionNode object) {
    const CodeToken& member = tokens_[at_++];
    const bool is_field =
        member.name != 0 || member.symbol == symbol_of("first") || member.symbol == symbol_of("second");
    if (is_field && !is_at("(") && (object.kind == NodeForm::value || object.symbol == symbol_of("this")))
      return field_node();
    return node_of(NodeForm::member, mixed(is_field ? 0 : member.symbol, symbol_of(".")), std::move(object));
  }

  ExpressionNode read_suffixes(ExpressionNode node) {
    while (at_ + 1 < tokens_.size()) {
      const std::uint64_t symbol = symbol_at(at_);
      const bool is_dot = is_at(".") || is_at("->") || is_at("::");
      if ((!is_dot && !is_at("(") && !is_at("[") && !is_at("{")) || !take_step()) break;
      ++at_;
      if (is_dot) {
        node = read_member(std::move(node));
      } else if (symbol == symbol_of("{")) {
        node = list_of(read_items());
      } else {
        node = symbol == symbol_of("(") ? read_call(std::move(node)) : read_element(std::move(node));
      }
    }
    return node;
  }

  ExpressionNode read_after_sign(std::uint64_t sign) {
    if (sign == symbol_of("(") || sign == symbol_of("[") || sign == symbol_of("{")) {
      std::vector<ExpressionNode> items = read_items();
      return read_suffixes(sign == symbol_of("(") && items.size() == 1 ? std::move(items[0])
                                                                       : list_of(std::move(items)));
    }
    ExpressionNode operand = read_expression(sign == symbol_of("not") ? comparison_level : unary_level);
    if (sign != symbol_of("-")) return operand;
    if (operand.kind == NodeForm::constant) return {NodeForm::constant, mixed(operand.symbol, sign)};
    return node_of(NodeForm::ordered, sign, std::move(operand));
  }

  ExpressionNode read_operand() {
    if (is_at_end() || is_at(",") || tokens_[at_].kind == CodeToken::Kind::keyword) return {};
    const CodeToken& token = tokens_[at_++];
    if (token.kind == CodeToken::Kind::sign || token.symbol == symbol_of("not") ||
        token.symbol == symbol_of("new"))
      return take_step() ? read_after_sign(token.symbol) : ExpressionNode();
    if (token.kind == CodeToken::Kind::word && is_at("<")) skip_type_arguments();
    return read_suffixes({token.name != 0 ? NodeForm::value : NodeForm::constant, token.symbol, token.name});
  }

  // The lexer gives ">>" as two signs.
  ExpressionNode read_expression(int least_level) {
    ExpressionNode left = read_operand();
    while (true) {
      const bool is_shift = is_at(">") && symbol_at(at_ + 1) == symbol_of(">");
      const std::uint64_t symbol = is_shift ? symbol_of(">>") : symbol_at(at_);
      const int level = binding_level(is_shift ? symbol_of("<<") : symbol);
      if (level < least_level || !take_step()) return left;
      at_ += is_shift ? 2 : 1;
      const std::size_t start = at_;
      ExpressionNode right = read_expression(level == 1 ? 1 : level + 1);
      // `0 <= a < b` is two comparisons, which both have the middle operand.
      if (level == comparison_level && binding_level(symbol_at(at_)) == level) {
        at_ = start;
        left = operation_of(symbol, std::move(left), std::move(right));
        left = operation_of(symbol_of("&&"), std::move(left), read_expression(level));
      } else {
        left = operation_of(symbol, std::move(left), std::move(right));
      }
    }
  }

  std::span<const CodeToken> tokens_;
  std::size_t at_ = 0;
  int nesting_ = 0;
  int steps_ = 0;  // in the current outermost expression
};

}  // namespace

std::vector<ExpressionNode> expressions_in(std::span<const CodeToken> statement) {
  return ExpressionReader(statement).read_all();
}

}  // namespace judge
