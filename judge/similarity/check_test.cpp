#include "similarity/check.hpp"

#include <set>

#include <gmock/gmock.h>

#include "similarity/check_record.hpp"
#include "support/random_programs.hpp"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Each source that is added is a new student's, unless a student is given.
struct ClassOfStudents {
  explicit ClassOfStudents(unsigned seed = 0)
      : writer(seed), style(program_styles[seed % program_styles.size()]) {}

  ComparedSource source_of(const RandomProgram& program) {
    return {writer.written(program, style), &lexicon_for(style.filename), sources.size()};
  }
  void add(const RandomProgram& program, std::size_t times = 1) {
    for (; times > 0; --times) sources.push_back(source_of(program));
  }
  void add_honest(std::size_t count, const RandomProgram& given = {}) {
    for (; count > 0; --count) {
      RandomProgram program = given;
      program.push_back(writer.new_function(given.empty() ? 18 : 6));
      add(program);
    }
  }
  RandomProgram edited(RandomProgram program) {
    program[0][0] = writer.new_function(1)[0];
    return program;
  }
  [[nodiscard]] SimilarityCheck check(const std::vector<ComparedSource>& starters = {}) const {
    return {sources, starters};
  }

  ProgramWriter writer;
  ProgramStyle style;
  std::vector<ComparedSource> sources;
};

double highest_similarity(const SimilarityCheck& check) {
  return check.pairs().empty() ? 0 : check.pairs()[0].similarity;
}

}  // namespace

TEST(SimilarityCheck, AnEditedCopyIsFirstInAClassOfAnySize) {
  unsigned seed = 0;
  for (const std::size_t others : {0U, 1U, 3U, 8U, 30U, 0U, 3U, 60U}) {
    ClassOfStudents students(seed++);
    const RandomProgram original = students.writer.new_program();
    students.add(original);
    students.add(students.edited(original));
    students.add_honest(others);
    const SimilarityCheck check = students.check();
    ASSERT_FALSE(check.pairs().empty());
    EXPECT_EQ(check.pairs()[0], (SimilarPair{0, 1, check.similarity(0, 1)})) << others;
    EXPECT_THAT(check.similarity(0, 1), testing::AllOf(testing::Gt(0.6), testing::Lt(1))) << others;
    if (others > 0) {
      EXPECT_LT(check.pairs()[1].similarity, 0.25) << others;
    }
  }
}

TEST(SimilarityCheck, NoSourcesAndEmptySourcesGiveNoPairs) {
  const Lexicon* lexicon = &lexicon_for("a.py");
  EXPECT_THAT(SimilarityCheck({}, {}).pairs(), IsEmpty());
  const SimilarityCheck check({{"", lexicon, 0}, {"# to do\n", lexicon, 1}, {"import sys\n", lexicon, 2}},
                              {});
  EXPECT_THAT(check.pairs(), IsEmpty());
  EXPECT_THAT(check.groups(), IsEmpty());
  EXPECT_EQ(check.typical_similarity(), 0);
}

TEST(SimilarityCheck, EqualSourcesThatAreVeryShortProveLittle) {
  const Lexicon* lexicon = &lexicon_for("a.py");
  EXPECT_LT(SimilarityCheck({{"print(1)", lexicon, 0}, {"print(1)", lexicon, 1}}, {}).similarity(0, 1), 0.3);
}

TEST(SimilarityCheck, WhatMostOfTheClassHasDoesNotCount) {
  for (const std::size_t count : {5U, 12U, 40U}) {
    ClassOfStudents students;
    students.add_honest(count, students.writer.new_program());
    EXPECT_LT(highest_similarity(students.check()), 0.3) << count;
  }
}

TEST(SimilarityCheck, StarterCodeDoesNotCountEvenBetweenTwoStudents) {
  ClassOfStudents students;
  const RandomProgram starter = students.writer.new_program();
  students.add_honest(2, starter);
  EXPECT_GT(highest_similarity(students.check()), 0.5);
  EXPECT_LT(highest_similarity(students.check({students.source_of(starter)})), 0.15);
  students.add(starter, 2);
  EXPECT_EQ(students.check({students.source_of(starter)}).similarity(2, 3), 0);
}

TEST(SimilarityCheck, TenStudentsWhoShareASourceDoNotMakeItCommon) {
  for (const std::size_t others : {0U, 2U, 10U, 50U}) {
    ClassOfStudents students(1);
    students.add(students.writer.new_program(), 10);
    students.add_honest(others);
    const SimilarityCheck check = students.check();
    EXPECT_EQ(std::ranges::count(check.pairs(), 1.0, &SimilarPair::similarity), 45) << others;
    EXPECT_THAT(check.groups(), ElementsAre(ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)));
  }
}

TEST(SimilarityCheck, TenStudentsWhoEachEditASharedSourceAreAGroupToo) {
  for (const std::size_t others : {5U, 10U, 20U, 50U}) {
    ClassOfStudents students(2);
    const RandomProgram original = students.writer.new_program();
    for (int copy = 0; copy < 10; ++copy) students.add(students.edited(original));
    students.add_honest(others);
    EXPECT_THAT(students.check().groups(), ElementsAre(ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9))) << others;
  }
}

TEST(SimilarityCheck, ASourceThatMostOfALargeClassHandsInIsReportedAndNotPaired) {
  ClassOfStudents students;
  students.add(students.writer.new_program(), 20);
  students.add(students.writer.new_program(), 2);
  students.add_honest(8);
  const SimilarityCheck check = students.check();
  EXPECT_THAT(check.common_sources(), ElementsAre(testing::SizeIs(20)));
  EXPECT_EQ(check.pairs()[0], (SimilarPair{20, 21, 1}));
  EXPECT_EQ(check.similarity(0, 1), 0);
}

TEST(SimilarityCheck, AStudentsOwnSourcesAreNeverPairedAndDoNotMakeTheirCodeCommon) {
  ClassOfStudents students;
  const RandomProgram original = students.writer.new_program();
  for (int version = 0; version < 8; ++version) {
    students.add(students.edited(original));
    students.sources.back().student = 0;
  }
  students.add(original);
  students.add_honest(4);
  const SimilarityCheck check = students.check();
  for (const SimilarPair& pair : check.pairs()) EXPECT_GE(pair.b, 8);
  EXPECT_GT(check.pairs()[0].similarity, 0.7);
  const Shortlist list = shortlist_of(check, OwnSources::versions, 100);
  EXPECT_EQ(list.pairs[0].pair, check.pairs()[0]);
  EXPECT_LT(list.pairs[1].pair.similarity, 0.25);
}

TEST(SimilarityCheck, ThePairsAreEachSourcesClosestByANaiveSearchInAnyOrderOfTheSources) {
  for (unsigned seed = 0; seed < 3; ++seed) {
    ClassOfStudents students(seed);
    students.add_honest(25);
    const SimilarityCheck check = students.check();
    std::ranges::reverse(students.sources);
    const SimilarityCheck reversed = students.check();
    EXPECT_TRUE(std::ranges::is_sorted(check.pairs(), std::greater(), &SimilarPair::similarity));
    EXPECT_LE(check.pairs().size(), 25 * most_partners);
    for (std::size_t a = 0; a < 25; ++a) {
      std::multiset<double, std::greater<>> all;
      for (std::size_t b = 0; b < 25; ++b) {
        if (b != a) all.insert(check.similarity(a, b));
        ASSERT_EQ(check.similarity(a, b), reversed.similarity(24 - b, 24 - a));
      }
      auto expected = all.begin();
      for (const SimilarPair& pair : check.pairs()) {
        if ((pair.a != a && pair.b != a) || expected == std::next(all.begin(), most_partners)) continue;
        ASSERT_EQ(pair.similarity, *expected++);
      }
      EXPECT_TRUE(expected == std::next(all.begin(), most_partners) || *expected == 0);
    }
  }
}

TEST(Shortlist, AGroupIsListedWithFewPairsSoThatOtherPairsAreSeen) {
  ClassOfStudents students;
  students.add(students.writer.new_program(), 14);
  students.add(students.writer.new_program(), 2);
  students.add_honest(20);
  const Shortlist list = shortlist_of(students.check(), OwnSources::files, 12);
  EXPECT_THAT(list.groups, ElementsAre(testing::SizeIs(14)));
  EXPECT_EQ(std::ranges::count(list.pairs, std::optional<std::size_t>(0), &ListedPair::group), 10);
  EXPECT_EQ(list.pairs[10].pair, (SimilarPair{14, 15, 1}));
  EXPECT_EQ(list.pairs.size(), 12);
  EXPECT_GT(list.left_out, 0);
}

TEST(Passages, FollowMovedFunctionsAndLeaveOutStarterCode) {
  const std::string starter = "def read():\n  n = int(input())\n  return [input() for _ in range(n)]\n";
  const std::string one = starter +
                          "def f(a, b):\n  c = a * 31 + b % 7\n  return c - a // 3\n"  // lines 4 to 6
                          "def own(a):\n  while a: a.pop()\n"
                          "def g(t):\n  t.sort(reverse=True)\n  return t[0] + t[-1] + len(t)\n";  // 9 to 11
  const std::string other =
      "def second(u):\n\n  u.sort(reverse=True)  # note\n  return u[0] + u[-1] + len(u)\n" + starter +
      "class Mine: pass\n"
      "def first(p, q):\n  r = p * 31 + q % 7\n  return r - p // 3\n";  // 9 to 11
  const Lexicon* lexicon = &lexicon_for("a.py");
  const SimilarityCheck check({{one, lexicon, 0}, {other, lexicon, 1}}, {{starter, lexicon}});
  const SharedCode shared = check.shared_code(0, 1);
  EXPECT_THAT(shared.passages, ElementsAre(Passage{{4, 6}, {9, 11}}, Passage{{9, 11}, {1, 4}}));
  EXPECT_THAT(shared.common_in_a, ElementsAre(1, 2, 3));
  EXPECT_THAT(shared.common_in_b, ElementsAre(5, 6, 7));
}

TEST(Percent, IsRoundedDown) {
  EXPECT_EQ(percent_text(0.999), "99%");
  EXPECT_EQ(percent_text(0.29), "29%");
  EXPECT_EQ(percent_text(1), "100%");
}

}  // namespace judge
