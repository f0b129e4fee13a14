#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "problem/listing/filter.hpp"
#include "problem/listing/next_problem.hpp"

namespace judge {
namespace {

constexpr std::string_view two_tracks = R"(
format: 1
tracks:
  walks: {title: {en: Walks, ko: 걷기}, problems: [maze, 7576, gone, cave, fruit]}
  sums: {title: Sums, description: Add cells., problems: [total]}
)";

Curriculum curriculum_from(const std::vector<std::string_view>& track_files) {
  std::vector<Yaml> files;
  files.reserve(track_files.size());
  for (const std::string_view text : track_files) files.push_back(parse_yaml(text, "tracks.yaml"));
  return read_curriculum(
      files, {parse_yaml("format: 1\ntags: {bfs: {en: Breadth first, ko: 너비 우선}}", "tags.yaml")});
}

std::vector<ProblemSummary> listed_problems() {
  return {{.id = "total",
           .title = {{{Locale::en, "Totals"}}},
           .tags = {"sums"},
           .difficulty = 1,
           .is_function = true},
          {.id = "fruit",
           .title = {{{Locale::ko, "과일"}}},
           .aliases = {"7576"},
           .tags = {"bfs", "spread"},
           .difficulty = 2},
          {.id = "maze", .title = {{{Locale::en, "The Way Out"}}}, .tags = {"bfs"}, .difficulty = 2},
          {.id = "cave", .title = {{{Locale::en, "Cave"}}}, .difficulty = 4},
          {.id = "extra", .title = {{{Locale::en, "Extra"}}}}};
}

std::string ids_matching(const ProblemFilter& filter) {
  std::vector<std::string> ids;
  for (const ProblemSummary& problem :
       matching_problems(listed_problems(), filter, curriculum_from({two_tracks})))
    ids.push_back(problem.id);
  return join(ids, " ");
}

// Each word is a submission to that problem, with "+" after it if it was accepted.
std::string next_after(std::string_view submissions) {
  StudyProgress progress;
  std::int64_t number = 0;
  for (const std::string_view word : split_words(submissions)) {
    const std::string id(word.substr(0, word.find('+')));
    progress.latest_submission[id] = ++number;
    if (word.ends_with('+')) progress.solved.insert(id);
  }
  const Curriculum curriculum = curriculum_from({two_tracks});
  const std::optional<NextProblem> next = next_in_curriculum(curriculum, listed_problems(), progress);
  if (!next) return "none";
  return next->problem.id + (next->track == nullptr ? "" : " in " + next->track->id);
}

std::string fault_in_tracks(std::string_view text) {
  try {
    curriculum_from({text});
    return "";
  } catch (const BadInput& error) {
    return error.diagnostics().front().what.in(Locale::en);
  }
}

}  // namespace

TEST(Curriculum, ALaterFileReplacesRemovesAndAddsTracks) {
  const Curriculum curriculum = curriculum_from(
      {two_tracks,
       "format: 1\ntracks: {own: {title: Own, problems: maze}, walks: {title: Short, problems: [cave]}}"});
  ASSERT_EQ(curriculum.tracks.size(), 3);
  EXPECT_EQ(curriculum.tracks[0].title.in(Locale::ko), "Short");
  EXPECT_EQ(curriculum.tracks[2].id, "own");
  EXPECT_EQ(curriculum_from({two_tracks, "format: 1\ntracks: {walks: {problems: []}}"}).find_track("walks"),
            nullptr);
  EXPECT_EQ(curriculum.unknown_track("walk").in(Locale::en),
            "unknown track \"walk\"; did you mean \"walks\"?");
}

TEST(Curriculum, AFaultyFileIsRefused) {
  using testing::HasSubstr;
  EXPECT_THAT(fault_in_tracks("format: 1\ntracks: {a/b: {title: A, problems: [maze]}}"),
              HasSubstr("\"a/b\""));
  EXPECT_THAT(fault_in_tracks("format: 1\ntracks: {a: {problems: [maze]}}"), HasSubstr("title"));
  EXPECT_THAT(fault_in_tracks("format: 1\ntracks: {a: {title: A, problem: [maze]}}"),
              HasSubstr("did you mean"));
  EXPECT_THAT(fault_in_tracks("format: 2\ntracks: {}"), HasSubstr("format"));
}

TEST(ProblemFilter, ATrackGivesItsAvailableProblemsOnceAndInItsOrder) {
  const Curriculum curriculum = curriculum_from({two_tracks});
  EXPECT_EQ(ids_matching({.track = curriculum.find_track("walks")}), "maze fruit cave");
  EXPECT_EQ(ids_matching({.tags = {"bfs"}, .track = curriculum.find_track("walks")}), "maze fruit");
}

TEST(ProblemFilter, EveryConditionMustHoldInEitherLanguage) {
  EXPECT_EQ(ids_matching({}), "total fruit maze cave extra");
  EXPECT_EQ(ids_matching({.words = "OUT way"}), "maze");
  EXPECT_EQ(ids_matching({.words = "너비 757"}), "fruit");
  EXPECT_EQ(ids_matching({.words = "함수"}), "total");
  EXPECT_EQ(ids_matching({.tags = {"너비 우선"}}), "fruit maze");
  EXPECT_EQ(ids_matching({.tags = {"breadth first", "spread"}}), "fruit");
  EXPECT_EQ(ids_matching({.tags = {"breadth"}}), "");
  EXPECT_EQ(ids_matching({.difficulty = DifficultyRange{2, 4}}), "fruit maze cave");
}

TEST(ProblemFilter, ADifficultyIsOneLevelOrARange) {
  EXPECT_EQ(parse_difficulty_range("3"), (DifficultyRange{3, 3}));
  EXPECT_EQ(parse_difficulty_range("1..5"), (DifficultyRange{1, 5}));
  for (const char* text : {"", "0", "6", "3..2", "2..", "..2", "1..6", "easy"})
    EXPECT_EQ(parse_difficulty_range(text), std::nullopt) << text;
}

TEST(NextProblem, ContinuesFromTheLatestSubmission) {
  EXPECT_EQ(next_after(""), "maze in walks");
  EXPECT_EQ(next_after("maze"), "maze in walks");
  EXPECT_EQ(next_after("maze+"), "fruit in walks");
  EXPECT_EQ(next_after("maze fruit+"), "cave in walks");
  EXPECT_EQ(next_after("maze fruit+ cave+"), "maze in walks");
  EXPECT_EQ(next_after("maze+ total"), "total in sums");
  EXPECT_EQ(next_after("maze+ extra+"), "fruit in walks");
}

TEST(NextProblem, GoesOnToOtherTracksAndThenToTheRest) {
  EXPECT_EQ(next_after("maze+ fruit+ cave+"), "total in sums");
  EXPECT_EQ(next_after("total+"), "maze in walks");
  EXPECT_EQ(next_after("maze+ fruit+ cave+ total+"), "extra");
  EXPECT_EQ(next_after("maze+ fruit+ cave+ total+ extra+"), "none");
  EXPECT_FALSE(next_in_curriculum({}, {}, {}));
}

}  // namespace judge
