#include "mutation/edits/likely_edits.hpp"

namespace judge {

std::vector<Edit> likely_edits(const SyntaxTree& tree) {
  std::vector<Edit> edits;
  for (const SyntaxNode& node : tree.nodes()) {
    if (!node.is_token || node.parent->kind != NodeKind::binary) continue;
    const std::string_view sign = node.text;
    if (sign != "<" && sign != "<=" && sign != ">" && sign != ">=") continue;
    const std::string other = sign.size() == 1 ? std::string(sign) + "=" : std::string(sign.substr(0, 1));
    edits.push_back({{{node.begin, node.end, other}}, message("slip.boundary"), 15});
  }
  return edits;
}

}  // namespace judge
