#include "explain/fix/edit_search.hpp"

#include <algorithm>

#include <gmock/gmock.h>

namespace judge {
namespace {

constexpr std::size_t edits_of_program = 200;

bool has_edit(const EditSet& edits, std::size_t edit) { return std::ranges::count(edits, edit) > 0; }

// A program with 200 edits, whose costs rise with their numbers. It records the sets that pass every input.
struct ImaginedProgram {
  std::function<bool(const EditSet&, std::size_t input)> passes;
  std::size_t refusals = 0;  // of the verification
  std::vector<EditSet> offered;

  EditSearchResult search(std::size_t most_runs = 5000) {
    EditTrials trials{{}, 100, 30};
    for (std::size_t edit = 0; edit < edits_of_program; ++edit)
      trials.costs.push_back(10 + static_cast<int>(edit / 8));
    trials.run = [&](const EditSet& edits, std::size_t input) {
      return TrialResult{passes(edits, input) ? Verdict::ac : Verdict::wa};
    };
    trials.reached = [](const EditSet&, std::size_t) { return std::vector<bool>(edits_of_program, true); };
    trials.can_add = [](const EditSet& edits, std::size_t edit) { return !has_edit(edits, edit); };
    trials.accept = [&](EditSet edits) {
      std::ranges::sort(edits);
      offered.push_back(std::move(edits));
      return offered.size() > refusals;
    };
    trials.may_continue = [] { return true; };
    return search_edits(trials, most_runs);
  }
};

}  // namespace

using testing::ElementsAre;

TEST(EditSearch, PrefersTheLikelierOfTwoFixes) {
  ImaginedProgram program{
      [](const EditSet& edits, std::size_t) { return has_edit(edits, 150) || has_edit(edits, 40); }};
  EXPECT_TRUE(program.search().is_accepted);
  EXPECT_THAT(program.offered, ElementsAre(EditSet{40}));
}

TEST(EditSearch, ContinuesAfterAFixThatIsNotVerified) {
  ImaginedProgram program{
      [](const EditSet& edits, std::size_t) { return edits == EditSet{150} || edits == EditSet{40}; }, 1};
  EXPECT_TRUE(program.search().is_accepted);
  EXPECT_THAT(program.offered, ElementsAre(EditSet{40}, EditSet{150}));
}

TEST(EditSearch, FindsThreeSlipsThatShowOnDifferentInputs) {
  ImaginedProgram program{
      [](const EditSet& edits, std::size_t input) { return has_edit(edits, 30 + 50 * (input % 3)); }};
  EXPECT_TRUE(program.search().is_accepted);
  EXPECT_THAT(program.offered, ElementsAre(EditSet{30, 80, 130}));
}

TEST(EditSearch, DoesNotOfferAnEditThatFailsOneRareInput) {
  ImaginedProgram program{
      [](const EditSet& edits, std::size_t input) { return has_edit(edits, 5) && input != 97; }};
  const EditSearchResult result = program.search(1000);
  EXPECT_FALSE(result.is_accepted);
  EXPECT_TRUE(program.offered.empty());
  EXPECT_EQ(result.partial.at(0), EditSet{5});
  EXPECT_LT(result.runs, 2000U);
}

}  // namespace judge
