#include "families/family.hpp"

#include <algorithm>

#include <gridjudge/components.hpp>
#include <gridjudge/shortest_path.hpp>
#include <gtest/gtest.h>

#include "base/crypto/hash.hpp"

namespace judge {
namespace {

using gridjudge::Moves;

bool is_open(Level level) { return level == open_level; }

FamilyGrid sketch_of(const std::string& name, int rows, int cols, const Parameters& changes = {},
                     std::uint64_t seed = 1) {
  Parameters parameters = find_family(name)->defaults();
  for (const auto& [key, value] : changes.values) parameters.values.at(key) = value;
  Random random(seed);
  return find_family(name)->draw({rows, cols, 10, {}}, parameters, random);
}

std::string picture_of(const FamilyGrid& drawn) {
  std::string text;
  for (std::size_t index = 0; index < drawn.levels.size(); ++index) {
    if (index > 0 && drawn.levels.point(index).col == 0) text += '/';
    text += ".#23456789"[drawn.levels[index]];
  }
  return text;
}

std::optional<int> distance_between_ends(const FamilyGrid& drawn, int breaks = 0) {
  const auto is_blocked = [](Level level) { return level == blocked_level; };
  return gridjudge::shortest_distance_with_breaks(drawn.levels, drawn.ends.at(0), drawn.ends.at(1),
                                                  Moves::orthogonal(), is_open, is_blocked, breaks);
}

Parameters random_parameters(const Family& family, Random& random) {
  Parameters parameters;
  for (const Parameter& parameter : family.parameters) {
    const bool extreme = random.below(20) == 0 && parameter.name != "islands";
    parameters.values[parameter.name] =
        parameter.kind == Parameter::Kind::share    ? random.below(Decimal::one + 1)
        : parameter.kind == Parameter::Kind::choice ? random.below(std::ssize(parameter.choices))
        : extreme                                   ? largest_parameter
                                                    : parameter.least + random.below(4);
  }
  return parameters;
}

}  // namespace

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Families, DrawSoundlyAtAnySizeWithAnyParameters) {
  Random random(5);
  for (const Family& family : all_families()) {
    for (int round = 0; round < 400; ++round) {
      const Canvas canvas{
          random.between(1, 14), random.between(1, 14), family.graded ? random.between(1, 10) : 2, {}};
      const FamilyGrid drawn = family.draw(canvas, random_parameters(family, random), random);
      SCOPED_TRACE(family.name + " " + picture_of(drawn));
      ASSERT_EQ(drawn.levels.shape(), (gridjudge::Shape{canvas.rows, canvas.cols}));
      ASSERT_TRUE(std::ranges::all_of(drawn.levels,
                                      [&](Level level) { return level >= 0 && level < canvas.levels; }));
      for (const gridjudge::Point end : drawn.ends) ASSERT_TRUE(drawn.levels.contains(end));
      if (!family.one_piece) continue;
      ASSERT_EQ(gridjudge::components(drawn.levels, Moves::orthogonal(), is_open).count(), 1U);
      ASSERT_TRUE(is_open(drawn.levels[drawn.ends.at(0)]) && distance_between_ends(drawn));
    }
  }
}

TEST(Families, LookAsDescribed) {
  EXPECT_EQ(picture_of(sketch_of("serpentine", 7, 3, {{{"thickness", 2}}})), ".../##./##./.../.##/.##/...");
  EXPECT_EQ(picture_of(sketch_of("spiral", 5, 6)), "....../#####./....#./.####./......");
  EXPECT_EQ(picture_of(sketch_of("staircase", 4, 5)), "...../.#..#/#..#./.....");
  EXPECT_EQ(picture_of(sketch_of("fractal", 7, 7)),
            "#######/#.###.#/#.###.#/#.....#/#.###.#/#.###.#/#######");
  EXPECT_EQ(picture_of(sketch_of("comb", 3, 5)), "...../.#.#./.#.#.");
  EXPECT_EQ(picture_of(sketch_of("diagonal", 3, 4)), "..#./.#../#..#");
  EXPECT_EQ(picture_of(sketch_of("checkerboard", 2, 3)), ".#./#.#");
  EXPECT_EQ(picture_of(sketch_of("rings", 5, 6)), "....../.####./.#..#./.####./......");
  EXPECT_EQ(picture_of(sketch_of("trap", 5, 5)), "...../...../...#./..##./.....");
  EXPECT_EQ(picture_of(sketch_of("edges", 2, 5, {{{"density", 0}}})), "..#../..#..");
}

TEST(Families, HaveThePropertyThatTheyAreFor) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const int rows = 9 + static_cast<int>(seed % 7);
    for (const char* corridor : {"serpentine", "spiral"}) {
      const FamilyGrid drawn = sketch_of(corridor, rows, 12);
      EXPECT_EQ(distance_between_ends(drawn), std::ranges::count(drawn.levels, open_level) - 1)
          << picture_of(drawn);
    }
    EXPECT_GT(distance_between_ends(sketch_of("staircase", rows * 5, 60)), rows * 5 * 60 * 6 / 10);
    const FamilyGrid barriers = sketch_of("barriers", rows, 5, {{{"walls", 2}, {"thickness", 2}}}, seed);
    EXPECT_TRUE(!distance_between_ends(barriers, 3) && distance_between_ends(barriers, 4));
    EXPECT_FALSE(distance_between_ends(sketch_of("pocket", rows, 12, {}, seed)));
    EXPECT_EQ(
        gridjudge::components(sketch_of("islands", 30, 30, {}, seed).levels, Moves::orthogonal(), is_open)
            .count(),
        5U);
  }
}

TEST(Families, ASlopeRisesForAsLongAsItsLevelsAllow) {
  const auto levels_of = [](std::int64_t levels, std::int64_t path, std::int64_t thickness,
                            std::int64_t step) {
    Random random(0);
    const Parameters parameters{{{"path", path}, {"thickness", thickness}, {"step", step}}};
    const FamilyGrid drawn = find_family("slope")->draw({3, 3, levels, {}}, parameters, random);
    return std::vector<Level>(drawn.levels.begin(), drawn.levels.end());
  };
  using Levels = std::vector<Level>;
  EXPECT_EQ(levels_of(81, 0, 0, 0), (Levels{0, 10, 20, 50, 40, 30, 60, 70, 80}));
  EXPECT_EQ(levels_of(81, 1, 0, 1), (Levels{0, 1, 2, 7, 8, 3, 6, 5, 4}));
  EXPECT_EQ(levels_of(81, 0, 1, 2), (Levels{0, 2, 4, 0, 0, 6, 12, 10, 8}));
  EXPECT_EQ(levels_of(9, 2, 0, 0), (Levels{0, 2, 4, 2, 4, 6, 4, 6, 8}));
  EXPECT_EQ(levels_of(5, 0, 0, 0), (Levels{0, 1, 2, 3, 4, 3, 2, 1, 0}));
}

// What a released version of a family draws never changes. To draw otherwise, add a parameter or a family.
TEST(Families, DrawWhatTheyAlwaysHave) {
  std::string hashes;
  for (const Family& family : all_families()) {
    Random random(9);
    std::string pictures;
    for (int round = 0; round < 30; ++round) {
      const Canvas canvas{random.between(1, 25), random.between(1, 25), 10, {}};
      pictures += picture_of(family.draw(canvas, random_parameters(family, random), random));
    }
    hashes += family.name + std::to_string(family.version) + ":" + content_hash(pictures).substr(0, 8) + " ";
  }
  EXPECT_EQ(
      hashes,
      "fill1:8ca1fa4b random1:c9ebca95 maze1:61bca3ce serpentine1:89fe5636 spiral1:dbff8c6c comb1:353c1a2b "
      "staircase1:b20f84d7 fractal1:ea7cc1e2 "
      "barriers1:2a8423bd checkerboard1:e4225996 diagonal1:7a4bc2ea rooms1:10707e0d rings1:dde6602b "
      "caves1:cb9ae238 islands1:a5e3b593 edges1:a5871da4 pocket1:c2267bb2 trap1:6f0affbf weights1:fd59c50d "
      "slope1:28f3355d ");
}

}  // namespace judge
