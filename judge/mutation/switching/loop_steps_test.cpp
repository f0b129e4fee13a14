#include "mutation/switching/loop_steps.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

// `edited` replaces the statement `old()` of the source.
std::string with_steps(Grammar grammar, const std::string& source, const std::string& edited) {
  const std::unique_ptr<const SyntaxTree> tree = SyntaxTree::parse(grammar, source);
  const SyntaxNode& name = tree->around(source.find("old"), source.find("old") + 3);
  const SwitchSite site{name.enclosing(NodeKind::expression_statement), SwitchSite::Form::statement};
  return with_steps_in_loops(*tree, {site, edited}, "step()");
}

TEST(LoopSteps, AreCountedInEveryLoopOfAnEdit) {
  for (const Grammar grammar : {Grammar::c, Grammar::cpp, Grammar::java, Grammar::javascript}) {
    EXPECT_EQ(with_steps(grammar, "old();", "for (;;) while (a) { do b(); while (c); }"),
              "for (;;) if(step()<0){}else while (a) {step(); do if(step()<0){}else b(); while (c); }");
  }
  EXPECT_EQ(with_steps(Grammar::python, "def f():\n\told()", "while a:\n\t\tfor b in c: d()\n\te()"),
            "while a:\n\t\tstep()\n\t\tfor b in c: step();d()\n\te()");
}

TEST(LoopSteps, LeaveOtherStatementsAsTheyAre) {
  EXPECT_EQ(with_steps(Grammar::python, "old()", "format('while a: b')"), "format('while a: b')");
}

}  // namespace
}  // namespace judge
