#include "similarity/reading/features.hpp"

#include <gtest/gtest.h>

#include "similarity/check.hpp"
#include "support/random_programs.hpp"

namespace judge {
namespace {

std::vector<std::uint64_t> sorted_features(std::string_view filename, std::string_view text) {
  const Lexicon& lexicon = lexicon_for(filename);
  std::vector<std::uint64_t> features = features_of(tokens_of(text, lexicon), lexicon);
  std::ranges::sort(features);
  return features;
}

struct TwoSpellings {
  std::string_view filename;
  std::string_view one;
  std::string_view other;
};

// Apart from the features that are whole statements.
std::vector<std::uint64_t> expression_features(std::string_view filename, std::string_view text) {
  std::vector<std::uint64_t> features = sorted_features(filename, text);
  const Lexicon& lexicon = lexicon_for(filename);
  for (const StatementFeature& statement : statements_of(tokens_of(text, lexicon), lexicon))
    std::erase(features, statement.hash);
  return features;
}

}  // namespace

TEST(Features, DoNotDependOnNamesLayoutCommentsOrTheOrderOfFunctions) {
  for (const ProgramStyle& style : program_styles) {
    for (unsigned seed = 0; seed < 10; ++seed) {
      ProgramWriter writer(seed);
      const RandomProgram program = writer.new_program();
      const std::string one = writer.written(program, style);
      const std::string other = writer.written(program, style);
      ASSERT_NE(one, other);
      ASSERT_GT(sorted_features(style.filename, one).size(), 100);
      ASSERT_EQ(sorted_features(style.filename, one), sorted_features(style.filename, other)) << one << other;
    }
  }
}

TEST(Features, AreTheSameForTheseSpellings) {
  const std::vector<TwoSpellings> cases{
      {"a.cpp", "#include <queue>\nusing namespace std;\nqueue<pair<int,int>> a;",
       "static std::queue<std::pair<int, int> > b;"},
      {"a.c", "int a = 1;", "int\u00A0a\u3000= 1;"},
      {"a.cpp", "if (a) b++; else --c;", "if (a) { b += 1; } else { c--; }"},
      {"a.cpp", "queue<int> queue; int max = 0; max = std::max(max, queue.front());",
       "queue<int> q; int m = 0; m = max(m, q.front());"},
      {"a.cpp", "int map[9][9], size; size = v.size() + map[1][2];",
       "int g[9][9], n; n = v.size() + g[1][2];"},
      {"a.cpp", R"y(s = R"x(a // ")x"; t = 1'000;)y", R"y(u = R"(a // ")"; /* ' */ v = 1'000;)y"},
      {"a.c", "#define N 9 // rows\nint d[] = {1, 2,};", "#define ROWS \\\n 9\nint step[] = {\n1,\n2\n};"},
      {"A.java", "package a; public class A { int x; A(int x) { this.x = x; } }",
       "final class B { private int r; B(int r) { this.r = r; } }"},
      {"a.py", "def f(map):\n    '''Doc.'''\n    if map: return f'{map}'\n",
       "def g(b):\n\tif b:\n\t\treturn f\"{b}\"\n"},
      {"a.py", "list = [a // 2 for a in b]  # half\nlist.append('#')",
       "c = [\n  d // 2\n  for d in e\n]; c.append(\"#\")"},
      {"a.js", "const a = b.match(/[\"']/); if (a === `${b}`) f(a)",
       "const c = d\n  .match(/[\"']/)\nif (c == `${d}`) { g(c); }"},
      {"a.rs", R"y(fn f<'a>(s: &'a str) { let mut c = '"'; /* /* */ */ println!("{c}"); })y",
       R"y(pub fn g<'b>(t: &'b str) { let d = '"'; println!("{d}"); })y"},
      {"a.go", "import (\n\"fmt\"\n)\nfunc f() { a := `\\`; fmt.Println(a) }",
       "func g() {\n b := `\\` // c\n fmt.Println(b)\n}"},
      {"a.kt", "private fun f(min: Int) { println(\"$min\"); g(min) }",
       "fun h(a: Int) {\n println(\"$a\")\n k(a)\n}"}};
  for (const auto& [filename, one, other] : cases) {
    EXPECT_FALSE(sorted_features(filename, one).empty()) << one;
    EXPECT_EQ(sorted_features(filename, one), sorted_features(filename, other)) << one;
  }
}

TEST(Features, OfExpressionsAreTheSameAfterTheUsualRewrites) {
  const std::vector<TwoSpellings> cases{
      {"a.c", "if (r >= 0 && r < n) a = 1;", "if (!(0 > r || n <= r)) a = 1;"},
      {"a.c", "if (g[r] == 1 && !s[r]) a = b + 1;", "if (1 != g[r]) continue; if (s[r]) break; a = (1 + b);"},
      {"a.c", "int d[] = {0, 1, 0, -1};", "int d[] = {-1, 0, 0, 1};"},
      {"a.cpp", "int row; q.push(make_pair(r, c)); r = p.first;", "int row; q.push({r, c}); r = p.row;"},
      {"A.java", "int row; q.add(new int[] {r, c}); r = p[0];", "int row; q.add(new Cell(r, c)); r = p.row;"},
      {"a.py", "if 0 <= r < n: a = 1", "if not (r < 0 or r >= n): a = 1"},
      {"a.c", "int main() { a = 1; }", "int unused(int b) { return b * 7; } int main() { a = 1; }"},
      {"a.cpp", "cin >> a; b = 1;", "scanf(\"%d\", &a); b = 1;"}};
  for (const auto& [filename, one, other] : cases) {
    EXPECT_FALSE(expression_features(filename, one).empty()) << one;
    EXPECT_EQ(expression_features(filename, one), expression_features(filename, other)) << one;
  }
}

TEST(Features, DifferWhereTheMeaningDoes) {
  const std::vector<TwoSpellings> cases{{"a.c", "a = b - 1;", "a = 1 - b;"},
                                        {"a.c", "if (a < 9) b = 1;", "if (a <= 9) b = 1;"},
                                        {"a.c", "a[i] = a[j] + 1;", "a[i] = b[j] + 1;"},
                                        {"a.py", "a.pop()", "a.popleft()"},
                                        {"a.py", "a = min(b)", "a = max(b)"},
                                        // With no `main`, the judge may call any function.
                                        {"a.py", "def f(a): return a + 1", "def f(a): return a * 2"}};
  for (const auto& [filename, one, other] : cases)
    EXPECT_NE(expression_features(filename, one), expression_features(filename, other)) << one;
  EXPECT_NE(sorted_features("a.c", "a = 1;"), sorted_features("a.java", "a = 1;"));
  EXPECT_EQ(sorted_features("a.c", "a = 1;"), sorted_features("A.CPP", "a = 1;"));
}

TEST(Features, AnyTextIsReadAndItsPassagesStayInsideIt) {
  const std::vector<std::string_view> pieces = split_at(
      "(|)|[|]|{|}|\"|'|`|\"\"\"|/*|*/|//|/|\\|\n|\n  |#|R\"|r#|.|<|>|=|++|-|,|;|:|a|b |1|if |def |class "
      "|import |main|\xFF",
      '|');
  std::mt19937 random(1);
  for (int round = 0; round < 600; ++round) {
    std::string text;
    for (auto count = random() % 60; count > 0; --count) text += pieces[random() % pieces.size()];
    const Lexicon& lexicon = lexicon_for(program_styles[random() % program_styles.size()].filename);
    const SimilarityCheck check({{text, &lexicon, 0}, {text + text, &lexicon, 1}}, {});
    for (const Passage& passage : check.shared_code(0, 1).passages) {
      ASSERT_GE(passage.a.first, 1) << text;
      ASSERT_LE(passage.a.first, passage.a.last) << text;
      ASSERT_LE(passage.a.last, std::ssize(split_lines(text))) << text;
    }
  }
}

TEST(Features, DeepOrRepetitiveTextNeitherOverflowsTheStackNorTakesQuadraticTime) {
  for (const std::string_view piece : {"(", "a+", "-", "a.", "a[", "a=", "a<", "{", "0,", "f(){", "0<a<("}) {
    std::string text;
    while (text.size() < 20'000) text += piece;
    const Lexicon& lexicon = lexicon_for("a.cpp");
    const SimilarityCheck check({{text, &lexicon, 0}, {text, &lexicon, 1}}, {});
    EXPECT_LE(check.shared_code(0, 1).passages.size(), 1) << piece;
  }
}

}  // namespace judge
