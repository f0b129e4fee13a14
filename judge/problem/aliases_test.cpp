#include "problem/aliases.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::ElementsAre;

TEST(Aliases, AreFoundAsPeopleWriteThem) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> spellings{
      {"7576",
       {"#7576", "7576번", "7576 번", "백준 7576", "백준7576번", "BOJ 7576", "boj_7576", "BOJ #7576",
        "＃７５７６", "[백준] 7576번: 토마토", "[BOJ 7576] Tomato", "Baekjoon No. 7576",
        "https://www.acmicpc.net/problem/7576", "boj.kr/7576", " acmicpc.net/submit/7576/123 "}},
      {"leetcode-200", {"LeetCode 200", "lc200", "#leetcode-200", "리트코드 200번", "LeetCode 0200. Title"}},
      {"leetcode-word-search", {"https://leetcode.com/problems/word-search/description/?envType=list"}},
      {"programmers-1844",
       {"프로그래머스 1844", "https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java"}},
      {"swea-1249", {"SWEA 1249", "SW Expert Academy 1249번"}},
      {"swea-av1_x",
       {"https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV1_x&a=b"}},
      {"cses-1192", {"CSES 1192", "https://cses.fi/problemset/task/1192/"}}};
  for (const auto& [alias, typed] : spellings) {
    for (const std::string& each : typed) EXPECT_EQ(alias_meant_by(each), alias) << each;
  }
}

TEST(Aliases, AreNotSeenInOtherText) {
  for (const char* typed :
       {"", "#", "백준", "3d", "2178 bfs", "boj-7576-copy", "lcs 2", "maze-7576", "\xff 1",
        "notacmicpc.net/problem/7576", "acmicpc.net/problem/tag/bfs", "cses.fi/task/"})
    EXPECT_FALSE(parse_other_judge_problem(typed).has_value()) << typed;
}

TEST(Aliases, MatchAnySiteOnlyIfNoneIsNamed) {
  EXPECT_TRUE(parse_other_judge_problem("1844번").value().is_among({"programmers-1844"}));
  EXPECT_FALSE(parse_other_judge_problem("백준 1844").value().is_among({"programmers-1844"}));
  EXPECT_FALSE(parse_other_judge_problem("#844").value().is_among({"programmers-1844", "1844"}));
}

TEST(Aliases, NameAnotherJudgeOnlyByNumber) {
  const std::vector<std::string> aliases{"12", "7576", "leetcode-79", "leetcode-word-search", "swea-drill"};
  std::vector<std::string> names;
  for (const OtherJudgeProblem& each : same_format_as(aliases)) names.push_back(each.name().in(Locale::en));
  EXPECT_THAT(names, ElementsAre("Baekjoon 7576", "LeetCode 79"));
  EXPECT_THAT(shown_aliases(aliases), ElementsAre("12", "7576", "leetcode-79", "swea-drill"));
}

}  // namespace
}  // namespace judge
