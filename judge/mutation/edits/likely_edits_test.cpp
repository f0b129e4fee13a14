#include "mutation/edits/likely_edits.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "mutation/switching/switched_source.hpp"

namespace judge {
namespace {

constexpr std::string_view right_python = R"(from collections import deque
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
best = 0

def inside(r, c):
    return 0 <= r < n and 0 <= c < m

def search(row, col):
    global best
    todo = deque()
    dist[row][col] = 0
    todo.append((row, col))
    while todo:
        r, c = todo.popleft()
        best = max(best, dist[r][c])
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if inside(nr, nc) and grid[nr][nc] == 1 and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                todo.append((nr, nc))

for i in range(n):
    search(i, 0)
print(best)
)";

constexpr std::string_view right_cpp = R"(#include <iostream>
using namespace std;
int n, m, grid[101][101];
bool seen[101][101];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

int visit(int r, int c) {
    int size = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (grid[nr][nc] == 1 && !seen[nr][nc]) {
            seen[nr][nc] = true;
            size += visit(nr, nc);
        }
    }
    return size;
}

int main() {
    int total = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> grid[i][j];
    total += visit(n - 1, m - 1);
    cout << (total + 1) % 4;
}
)";

constexpr std::string_view right_java = R"(import java.util.*;
public class Main {
    static int n;
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int best = -1;
        int count = 0;
        for (int i = 1; i <= n; i++) {
            count = 0;
            for (int j = 0; j < n; j++) {
                String word = in.next();
                if (word.equals("L")) {
                    count++;
                    break;
                }
            }
            best = Math.max(best, count);
        }
        System.out.println(best);
    }
}
)";

constexpr std::string_view right_javascript =
    R"(const [n, m] = require("fs").readFileSync(0, "utf8").split(" ").map(Number)
let sum = 0
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++)
    if (i % 2 === 0) sum += j
}
console.log(sum)
)";

struct SlipCase {
  Grammar grammar;
  std::string_view right;
  std::string_view wrong;
  std::string_view slip;
};

std::string_view right_source(Grammar grammar) {
  if (grammar == Grammar::python) return right_python;
  if (grammar == Grammar::java) return right_java;
  return grammar == Grammar::javascript ? right_javascript : right_cpp;
}

std::string without_blank_lines(std::string_view text) {
  std::string result;
  for (const std::string_view line : split_lines(text)) {
    if (!trimmed(line).empty()) result.append(line).append("\n");
  }
  return result;
}

bool has_syntax_error(Grammar grammar, std::string text) {
  const auto tree = SyntaxTree::parse(grammar, std::move(text));
  return !tree || std::ranges::count(tree->nodes(), "ERROR", &SyntaxNode::type) > 0;
}

}  // namespace

TEST(LikelyEdits, UndoEachKindOfSlipAndNameIt) {
  using enum Grammar;
  const std::vector<SlipCase> cases{
      {python, "c < m", "c < n", "wrong_dimension"},
      {python, "[-1] * m for _ in range(n)", "[-1] * n for _ in range(m)", "wrong_dimension"},
      {python, "* m for _ in range(n)]\nbest = 0\n\ndef inside(r, c):\n    return 0 <= r < n and 0 <= c < m",
       "* n for _ in range(n)]\nbest = 0\n\ndef inside(r, c):\n    return 0 <= r < m and 0 <= c < n",
       "wrong_dimension"},
      {python, "c + dc", "c + dr", "wrong_axis"},
      {python, "grid[nr][nc]", "grid[nc][nr]", "swapped"},
      {python, "dist[r][c] + 1", "dist[nr][nc] + 1", "wrong_cell"},
      {python, "dist[nr][nc] = dist[r][c] + 1", "dist[nr][nc] += 1", "wrong_cell"},
      {python, "0 <= r < n and 0 <= c", "0 < r < n and 0 < c", "boundary"},
      {python, "best = 0", "best = 1", "start_value"},
      {python, "for i in range(n)", "for i in range(1, n + 1)", "loop_range"},
      {python, "(-1, 0)]", "(1, 0)]", "table"},
      {python, "popleft", "pop", "wrong_function"},
      {python, "print(best)", "print(bset)", "unknown_name"},
      {python, "    global best\n", "", "missing_global"},
      {python, "from collections import deque\n", "", "missing_import"},
      {python, "    dist[row][col] = 0\n", "", "missing_mark"},
      {python, "inside(nr, nc) and ", "", "missing_range_check"},
      {python, " and dist[nr][nc] == -1", "", "missing_condition"},
      {python, "max(best, dist[r][c])", "dist[r][c]", "best_so_far"},
      {python, "\nprint(best)", "\n    print(best)", "nesting"},
      {python, "                todo.append((nr", "            todo.append((nr", "nesting"},
      {python, "print(best)", "print(n)\nprint(best)", "extra_output"},
      {python, "[[-1] * m for _ in range(n)]", "[[-1] * m] * n", "shared_rows"},
      {cpp, "nc >= m", "nc > m", "boundary"},
      {cpp, "visit(n - 1, m - 1)", "visit(n, m)", "off_by_one"},
      {cpp, "== 1 && !seen", "== 1 || !seen", "logic"},
      {cpp, "!seen", "seen", "negation"},
      {cpp, "] == 1", "] = 1", "assignment"},
      {cpp, "continue", "break", "wrong_jump"},
      {cpp, "size += visit", "size = visit", "operator"},
      {cpp, "(total + 1) % 4", "total + 1 % 4", "parentheses"},
      {cpp, "int total = 0", "int total", "never_set"},
      {cpp, "j < m", "j < 4", "fixed_size"},
      {cpp, "{0, 1, 0, -1}", "{0, -1, 0, 1}", "table"},
      {cpp, "[101]", "[100]", "array_size"},
      {cpp, "            seen[nr][nc] = true;\n", "", "missing_mark"},
      {java, "        n = in", "        int n = in", "hidden_variable"},
      {java, "word.equals(\"L\")", "word == \"L\"", "string_equality"},
      {java, "\"L\"", "\"l\"", "wrong_text"},
      {java, "            count = 0;\n            for", "            for", "missing_reset"},
      {java, "                    break;\n", "", "missing_jump"},
      {java, "int i = 1; i <= n", "int i = 0; i < n", "loop_range"},
      {java, "Math.max", "Math.min", "wrong_function"},
      {javascript, "===", "!==", "comparison"},
      {javascript, "j < m", "j < n", "wrong_dimension"},
      {c, "j < m", "j <= m", "loop_range"},
  };
  for (const auto& [grammar, right, wrong, slip] : cases) {
    const std::string text = replace_all(right_source(grammar), right, wrong);
    ASSERT_NE(text, right_source(grammar)) << right;
    const std::string wanted = without_blank_lines(right_source(grammar));
    const std::vector<Edit> edits = likely_edits(*SyntaxTree::parse(grammar, text));
    const auto undoing = std::ranges::find(edits, wanted, [&](const Edit& edit) {
      return without_blank_lines(apply_replacements(text, edit.replacements));
    });
    EXPECT_EQ(undoing == edits.end() ? "no edit" : undoing->slip.code(), "slip." + std::string(slip))
        << right;
  }
}

TEST(LikelyEdits, AreInOrderOfCostAndKeepTheSyntaxValid) {
  for (const Grammar grammar : {Grammar::python, Grammar::cpp, Grammar::java, Grammar::javascript}) {
    const auto tree = SyntaxTree::parse(grammar, std::string(right_source(grammar)));
    const std::vector<Edit> edits = likely_edits(*tree);
    EXPECT_GT(edits.size(), 50U);
    EXPECT_TRUE(std::ranges::is_sorted(edits, {}, &Edit::cost));
    for (const Edit& edit : edits) {
      const std::string text = apply_replacements(tree->text(), edit.replacements);
      ASSERT_FALSE(has_syntax_error(grammar, text)) << text;
    }
  }
}

TEST(LikelyEdits, AreFoundInAnyPrefixOfASourceWithoutACrash) {
  std::size_t found = 0;
  for (const Grammar grammar : {Grammar::python, Grammar::cpp, Grammar::java, Grammar::javascript}) {
    const std::string_view text = right_source(grammar);
    for (std::size_t size = 0; size < text.size(); size += 61) {
      const auto tree = SyntaxTree::parse(grammar, std::string(text.substr(0, size)));
      const std::vector<Edit> edits = likely_edits(*tree);
      found += edits.size();
      EXPECT_GT(SwitchedSource(*tree, edits).text().size(), size);
    }
  }
  EXPECT_GT(found, 1000U);
}

TEST(SwitchedSources, LeaveOutWhatIsFixedBeforeTheProgramRuns) {
  const auto tree = SyntaxTree::parse(Grammar::cpp, std::string(right_cpp));
  const auto edit_of = [&](std::string_view before, std::string after) {
    const std::size_t begin = right_cpp.find(before);
    return Edit{{{begin, begin + before.size(), std::move(after)}}, {}};
  };
  const std::vector<Edit> edits{edit_of("101", "102"), edit_of("d < 4", "d < 3"), edit_of("d < 4", "d < 2"),
                                edit_of("j < m", "j < n")};
  const SwitchedSource source(*tree, edits);
  EXPECT_TRUE(source.is_unswitchable(0));
  EXPECT_FALSE(source.has(0));
  EXPECT_FALSE(source.can_combine(1, 2));
  EXPECT_TRUE(source.can_combine(1, 3));
  EXPECT_FALSE(has_syntax_error(Grammar::cpp, source.text()));
}

TEST(SyntaxTrees, AreRefusedPastTheirLimits) {
  EXPECT_FALSE(SyntaxTree::parse(Grammar::python, std::string(SyntaxTree::most_bytes + 1, ' ')));
  EXPECT_FALSE(SyntaxTree::parse(Grammar::python, replace_all(std::string(2000, '\n'), "\n", "a = 1\n")));
  EXPECT_FALSE(SyntaxTree::parse(Grammar::python, std::string(1000, '(') + "1" + std::string(1000, ')')));
}

}  // namespace judge
