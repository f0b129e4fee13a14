// A source's variables: where each is declared, where it can be used, and which names refer to it.
#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "mutation/edits/analysis/expressions.hpp"
#include "mutation/edits/analysis/source_type.hpp"

namespace judge::edits {

struct SourceVariable {
  std::string_view name;
  std::size_t number = 0;                   // in the order of the declarations
  const SyntaxNode* declared = &no_node();  // its name there. In Python, in its first assignment
  const SyntaxNode* owner = &no_node();     // the declaration, parameter, loop or assignment
  const SyntaxNode* value = &no_node();     // that it starts with
  const SyntaxNode* scope = &no_node();
  SourceType type;
  SyntaxNodes uses;  // all but `declared`
  int writes = 0;    // among the uses
  bool is_parameter = false;
  bool is_counter = false;   // of a loop
  bool is_constant = false;  // it cannot be assigned to
  bool is_member = false;    // each object of a class has its own
  bool is_unpacked = false;  // `a` in `a, b = pair`
  // A Java local variable without a first value. The compiler checks that it is set before each use.
  bool must_be_set = false;

  // It is declared outside every function.
  [[nodiscard]] bool is_global() const {
    return scope->kind != NodeKind::function && scope->enclosing(NodeKind::function) == nullptr;
  }
};

class VariableTable {
 public:
  explicit VariableTable(const SyntaxTree& tree);

  [[nodiscard]] const std::deque<SourceVariable>& all() const { return variables_; }
  [[nodiscard]] const TypeAliases& aliases() const { return aliases_; }
  // The variable that this name uses or declares, or null.
  [[nodiscard]] const SourceVariable* of(const SyntaxNode& name) const;
  // What the name would mean at that place, or null.
  [[nodiscard]] const SourceVariable* find(std::string_view name, const SyntaxNode& place) const;
  // Whether an edit may use its value at that place, or assign to it.
  [[nodiscard]] bool can_read(const SourceVariable& variable, const SyntaxNode& place) const;
  [[nodiscard]] bool can_write(const SourceVariable& variable, const SyntaxNode& place) const;
  // Whether a copy of `code` would mean the same at that place.
  [[nodiscard]] bool can_copy(const SyntaxNode& code, const SyntaxNode& place) const;

  // The program's own function of that name, or an absent node.
  [[nodiscard]] const SyntaxNode& function_named(std::string_view name) const;
  [[nodiscard]] const std::map<std::string_view, const SyntaxNode*>& functions() const { return functions_; }
  [[nodiscard]] std::vector<const SourceVariable*> parameters_of(const SyntaxNode& function) const;
  // Of a class of the program's own, or of a pair.
  [[nodiscard]] std::map<std::string_view, SourceType> fields_of(const SourceType& type) const;
  [[nodiscard]] SourceType type_of(const SyntaxNode& expression) const;

 private:
  void declare(const SyntaxTree& tree, const SyntaxNode& name);
  void resolve(const SyntaxNode& name);
  [[nodiscard]] bool is_in_scope(const SourceVariable& variable, const SyntaxNode& place) const;
  // These are in type_inference.cpp.
  void infer_types();
  [[nodiscard]] SourceType type_from_use(const SourceVariable& variable) const;
  [[nodiscard]] SourceType type_of_call(const SyntaxNode& call) const;
  [[nodiscard]] SourceType type_of_binary(const SyntaxNode& binary) const;

  Grammar grammar_;
  TypeAliases aliases_;
  std::deque<SourceVariable> variables_;
  std::multimap<std::string_view, SourceVariable*> by_name_;
  std::unordered_map<const SyntaxNode*, SourceVariable*> by_node_;
  std::map<std::string_view, const SyntaxNode*> functions_;
};

// Whether this name stands for a value, and not for a function, a keyword argument or a module.
bool is_value_name(const SyntaxNode& name);
const SyntaxNode& name_of_function(const SyntaxNode& function);

}  // namespace judge::edits
