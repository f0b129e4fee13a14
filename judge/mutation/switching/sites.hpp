// Finds the places at which an edit can be switched on and off while the program runs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mutation/edit.hpp"
#include "mutation/syntax_tree.hpp"

namespace judge {

struct SwitchSite {
  enum class Form : std::uint8_t {
    before,     // statements are added before the node
    after,      // or after it
    statement,  // the node is replaced by statements
    value,      // or by another expression
  };

  const SyntaxNode* node = nullptr;
  Form form = Form::value;

  auto operator<=>(const SwitchSite&) const = default;

  // Whether the other site is still run when this one is switched to an edit.
  [[nodiscard]] bool keeps(const SwitchSite& other) const;
};

// What an edit puts at one site. Its lines after the first have their indentation in the source.
struct SiteText {
  SwitchSite site;
  std::string text;
};

// A tree whose text ends with the statements of `edited`, or null.
std::unique_ptr<const SyntaxTree> parse_statements(const SyntaxTree& tree, const SiteText& edited);

// Each of the sites keeps the others. Nothing if the edit changes what is fixed before the program runs, such
// as a declaration, a macro or the scope of a Python variable.
std::optional<std::vector<SiteText>> sites_of(const SyntaxTree& tree, const Edit& edit);

}  // namespace judge
