#include "explain/locations/unset_values.hpp"

#include <string>

#include <gmock/gmock.h>

namespace judge {
namespace {

std::unique_ptr<const SyntaxTree> main_with(const std::string& body) {
  return SyntaxTree::parse(Grammar::cpp, "int grid[9][9], total; int main() { " + body + " }");
}

int declaration_for(const std::string& body, int line) {
  const std::optional<FaultLocation> found = unset_declaration(*main_with(body), line);
  return found ? found->line : 0;
}

}  // namespace

TEST(UnsetValues, ValgrindIsNeededOnlyIfSomethingMayBeUnset) {
  for (const std::string body :
       {"int n, m; cin >> n >> m;", "int n; scanf(\"%d\", &n);", "int r, c; tie(r, c) = next;",
        "int a[9] = {}; static int k; k++; vector<int> v; string s; v.push_back(s.size());"})
    EXPECT_FALSE(may_use_unset_value(*main_with(body))) << body;
  for (const std::string body :
       {"int k; k++;", "int k; k = k + 1;", "int k; if (total) k = 1; return k;", "int a[9];",
        "for (int i; i < 9; i++) {}", "int* a = new int[9];", "int* a = malloc(9);"})
    EXPECT_TRUE(may_use_unset_value(*main_with(body))) << body;
}

TEST(UnsetValues, TheDeclarationIsNamedOnlyIfItIsClearWhich) {
  const std::string two =
      "int sum;\nbool seen[9];\nsum++;\nif (seen[1]) total = sum;\nif (seen[2]) f();\nf(total);";
  EXPECT_EQ(declaration_for(two, 3), 1);
  EXPECT_EQ(declaration_for(two, 4), 0);
  EXPECT_EQ(declaration_for(two, 5), 2);
  EXPECT_EQ(declaration_for(two, 6), 0);
  EXPECT_EQ(declaration_for("int sum;\ntotal = sum;\nf(total);", 3), 1);
  EXPECT_EQ(declaration_for("int sum;\ntotal = sum + *new int;\nf(total);", 3), 0);
}

}  // namespace judge
