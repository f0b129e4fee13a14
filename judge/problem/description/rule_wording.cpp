#include "problem/description/rule_wording.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/description/legend.hpp"
#include "problem/input/expression_tree.hpp"

namespace judge {
namespace {

bool is_formula(const ExpressionTree& tree) {
  return is_among(tree.operation, "number variable + - * compare") &&
         std::ranges::all_of(tree.operands, [](const ExpressionTree& operand) {
           return operand.operation != "compare" && is_formula(operand);
         });
}

bool is_condition(const ExpressionTree& tree) {
  return is_among(tree.operation, "compare and or not") || tree.measure.function == "connected";
}

bool is_negative(const ExpressionTree& tree) {
  return tree.operation == "-" && tree.operands[0].is_number(0);
}

// Whether the operand of + - or * on this side would be misread without brackets.
bool needs_brackets(const ExpressionTree& tree, std::size_t side) {
  const ExpressionTree& operand = tree.operands[side];
  if (operand.operation == "*" || is_condition(operand)) return false;
  if (!is_among(operand.operation, "+ -")) return !operand.operands.empty();
  return tree.operation == "*" || (side == 1 && (tree.operation == "-" || is_negative(operand)));
}

Message in_brackets(const Message& text, bool is_needed = true) {
  return is_needed ? message("rule.brackets", text) : text;
}

// "at least 2".
Message bound_in_words(const std::string& comparison, const Message& value) {
  if (comparison == "<") return message("rule.less", value);
  if (comparison == "<=") return message("rule.at_most", value);
  if (comparison == ">") return message("rule.greater", value);
  if (comparison == ">=") return message("rule.at_least", value);
  return comparison == "==" ? message("rule.equal", value) : message("rule.unequal", value);
}

class RuleWriter {
 public:
  explicit RuleWriter(const Spec& spec) : format_(*spec.format), legend_(spec) {}

  [[nodiscard]] Translated wording(const Expression& condition) const {
    const ExpressionTree tree = tree_of(condition);
    const bool is_sentence = tree.operation != "compare" || !is_formula(tree);
    const Message text = is_sentence ? message("rule.sentence", clause(tree)) : clause(tree);
    std::string english = text.in(Locale::en);
    // A variable's name at the start keeps its case.
    if (english.starts_with("the ") || english.starts_with("there ")) english[0] = 'T';
    if (english.starts_with("it is ")) english[0] = 'I';
    return {{{Locale::en, english}, {Locale::ko, text.in(Locale::ko)}}};
  }

 private:
  [[nodiscard]] Message clause(const ExpressionTree& tree) const {
    const auto part = [&](std::size_t index) {
      const ExpressionTree& operand = tree.operands[index];
      return in_brackets(clause(operand), operand.operation != tree.operation && is_joined(operand));
    };
    if (tree.operation == "and") return message("rule.and", part(0), part(1));
    if (tree.operation == "or") return message("rule.or", part(0), part(1));
    if (tree.operation == "compare") return is_formula(tree) ? formula(tree) : comparison(tree);
    if (tree.operation == "not") {
      const Measure& measure = tree.operands[0].measure;
      return measure.function == "connected" ? path(measure, false) : message("rule.not", part(0));
    }
    return is_condition(tree) ? path(tree.measure, true) : fact(tree, bound_in_words("!=", to_message(0)));
  }

  static bool is_joined(const ExpressionTree& tree) {
    return is_among(tree.operation, "and or not") || (tree.comparisons.size() > 1 && !is_formula(tree));
  }

  [[nodiscard]] Message formula(const ExpressionTree& tree) const {
    Message text = value(tree.operands[0]);
    for (std::size_t index = 0; index < tree.comparisons.size(); ++index)
      text = message("rule.formula", text, as_mathematics(tree.comparisons[index]),
                     value(tree.operands[index + 1]));
    return text;
  }

  [[nodiscard]] Message comparison(const ExpressionTree& tree) const {
    const std::vector<ExpressionTree>& sides = tree.operands;
    if (tree.comparisons == std::vector<std::string>{"<=", "<="})
      return fact(sides[1], message("rule.between", value(sides[0]), value(sides[2])));
    Message text;
    for (std::size_t index = 0; index < tree.comparisons.size(); ++index) {
      const std::string& sign = tree.comparisons[index];
      const Message one = is_formula(sides[index]) && !is_formula(sides[index + 1])
                              ? fact(sides[index + 1], bound_in_words(mirrored(sign), value(sides[index])))
                              : fact(sides[index], bound_in_words(sign, value(sides[index + 1])));
      text = text.empty() ? one : message("rule.and", text, one);
    }
    return text;
  }

  // A Korean particle depends on the subject's last word, so each kind of subject has its own message.
  [[nodiscard]] Message fact(const ExpressionTree& subject, const Message& bound) const {
    if (subject.operation == "measure" && !is_condition(subject))
      return message("rule.number_is", counted(subject.measure), bound);
    if (subject.operation == "%")
      return message("rule.remainder_is", term(subject.operands[0]), term(subject.operands[1]), bound);
    return message("rule.value_is", value(subject), bound);
  }

  [[nodiscard]] Message value(const ExpressionTree& tree) const {
    const std::string& operation = tree.operation;
    if (is_condition(tree)) return message("rule.one_if", clause(tree));
    if (operation == "number") return to_message(tree.number);
    if (operation == "variable") return to_message(tree.variable);
    if (operation == "measure") return message("rule.number", counted(tree.measure));
    const std::vector<ExpressionTree>& operands = tree.operands;
    if (operation == "abs") return message("rule.abs", term(operands[0]));
    if (operation == "min") return message("rule.min", comma_separated(arguments(tree)));
    if (operation == "max") return message("rule.max", comma_separated(arguments(tree)));
    if (operation == "/") return message("rule.quotient", term(operands[0]), term(operands[1]));
    if (operation == "%") return message("rule.remainder", term(operands[0]), term(operands[1]));
    return arithmetic(tree);
  }

  [[nodiscard]] Message arithmetic(const ExpressionTree& tree) const {
    const auto side = [&](std::size_t index) {
      return in_brackets(value(tree.operands[index]), needs_brackets(tree, index));
    };
    const std::string sign = as_mathematics(tree.operation);
    if (is_negative(tree)) return message("rule.short_formula", "", sign, side(1));
    return is_formula(tree) ? message("rule.short_formula", side(0), sign, side(1))
                            : message("rule.formula", side(0), sign, side(1));
  }

  [[nodiscard]] Message term(const ExpressionTree& tree) const {
    return in_brackets(value(tree), !tree.operands.empty() && !is_condition(tree));
  }

  // Of `min` or `max`, which the tree has as a chain of pairs.
  [[nodiscard]] std::vector<Message> arguments(const ExpressionTree& tree) const {
    const ExpressionTree& first = tree.operands[0];
    std::vector<Message> all =
        first.operation == tree.operation ? arguments(first) : std::vector{term(first)};
    all.push_back(term(tree.operands[1]));
    return all;
  }

  [[nodiscard]] Message counted(const Measure& measure) const {
    if (measure.function == "covered")
      return message("rule.covered",
                     legend_.name_of(*std::ranges::find(format_.lists, measure.names[0], &ListFormat::name)));
    return measure.function == "count" ? cells(measure, 0) : message("rule.groups", cells(measure, 0));
  }

  [[nodiscard]] Message path(const Measure& measure, bool exists) const {
    const Message from = legend_.meaning(measure.names[0]);
    const Message to = legend_.meaning(measure.names[1]);
    return exists ? message("rule.path", from, to, cells(measure, 2))
                  : message("rule.no_path", from, to, cells(measure, 2));
  }

  // The cells that the measure names, from its argument `first` on.
  [[nodiscard]] Message cells(const Measure& measure, std::size_t first) const {
    const GridFormat& grid = format_.grid;
    Message all;
    for (std::size_t index = first; index < measure.names.size(); ++index) {
      const std::string& name = measure.names[index];
      Message one = legend_.symbols(grid, {{grid.alphabet.cells_named(name, {})}});
      const auto has_role = [&](const Symbol& each) {
        return each.text != name && shared_role(each.role) == name;
      };
      if (grid.dense && std::ranges::any_of(grid.alphabet.symbols, has_role))
        one = message("describe.with_values", one, legend_.meaning(name));
      all = all.empty() ? one : message("describe.or", all, one);
    }
    return message("rule.cells", all);
  }

  const InputFormat& format_;
  Legend legend_;
};

}  // namespace

void word_rules(Spec& spec) {
  if (!spec.format) return;
  const RuleWriter writer(spec);
  const auto word = [&](std::vector<Requirement>& rules) {
    for (Requirement& rule : rules) {
      if (rule.wording.in(Locale::en).empty()) rule.wording = writer.wording(rule.condition);
    }
  };
  word(spec.format->requirements);
  for (ListFormat& list : spec.format->lists) word(list.requirements);
  for (Subtask& subtask : spec.subtasks) word(subtask.requirements);
}

}  // namespace judge
