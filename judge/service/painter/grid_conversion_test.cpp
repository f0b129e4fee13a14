#include "service/painter/grid_conversion.hpp"

#include <gmock/gmock.h>

#include "families/random.hpp"
#include "problem/input/printer.hpp"
#include "service/painter/painter.hpp"
#include "support/input_shapes.hpp"

namespace judge {
namespace {

// Holds the last reply, and sends its cases back with each edit, as the site's script does.
class PaintingClient {
 public:
  PaintingClient(const std::string& yaml, const std::string& input) : problem_(problem_with_program(yaml)) {
    send(input.empty() ? json::object{{"grid", json::object()}} : json::object{{"input", input}});
  }

  void send(const json::object& fields) { reply_ = conversion_json(problem_, {fields}, Locale::en); }
  std::string edit(const std::string& edits) {
    send({{"cases", reply_.at("cases")}, {"edits", parse_json("[" + replace_all(edits, "'", "\"") + "]")}});
    return std::string(reply_.at("input").as_string());
  }
  [[nodiscard]] const json::object& reply() const { return reply_; }
  [[nodiscard]] bool is_valid() const { return reply_.at("valid").as_bool(); }
  [[nodiscard]] const Problem& problem() const { return problem_; }

 private:
  Problem problem_;
  json::object reply_;
};

class PaintedShape : public testing::TestWithParam<InputShape> {};
INSTANTIATE_TEST_SUITE_P(All, PaintedShape, testing::ValuesIn(input_shapes));

TEST_P(PaintedShape, TextSurvivesPainting) {
  PaintingClient client(GetParam().yaml, "");
  const Problem& problem = client.problem();
  const std::size_t step = problem.plan.size() / 6 + 1;
  int painted = 0;
  for (std::size_t index = 0; index < problem.plan.size(); index += step) {
    const PlannedTest& planned = problem.plan[index];
    const std::string text = print_instance(*problem.spec.format, instance_of(problem, planned));
    client.send({{"input", text}});
    painted += client.reply().at("grid").is_object() ? 1 : 0;
    EXPECT_EQ(client.edit(""), text) << planned.name;
    EXPECT_TRUE(client.is_valid());
  }
  EXPECT_GT(painted, 0);
}

json::object random_edit(const InputFormat& format, Random& random) {
  const auto one_of = [&](const std::vector<std::string>& names) {
    return names.empty()
               ? ""
               : names[static_cast<std::size_t>(random.between<std::int64_t>(0, std::ssize(names) - 1))];
  };
  const auto small = [&] { return random.between(0, 6); };
  std::vector<std::string> lists;
  lists.reserve(format.lists.size());
  for (const ListFormat& list : format.lists) lists.push_back(list.name);
  std::vector<std::string> grids{""};
  for (const OtherGrid& other : format.other_grids) grids.push_back(other.format.name);
  std::vector<std::string> names = format.names();
  for (const NamedPoint& point : format.points) names.push_back(point.name);
  return {{"action", one_of({"paint", "clear", "resize", "end_row", "set_variable", "move_point", "add_copy",
                             "remove_copy", "add_item", "remove_item", "change_item", "raise_item",
                             "add_case", "remove_case"})},
          {"list", one_of(lists)},
          {"grid", one_of(grids)},
          {"name", one_of(names)},
          {"index", random.between(0, 1)},
          {"value", small() - 1},
          {one_of({"rows", "cols"}), small() + 1},
          {"cells", json::array{small(), small()}},
          {"first", json::object{{"row", small()}, {"col", small()}}},
          {"last", json::object{{"row", small()}, {"col", small()}}}};
}

TEST_P(PaintedShape, AnyEditGivesCasesThatReadBackAsThemselves) {
  PaintingClient client(GetParam().yaml, "");
  Random random(7);
  int applied = 0;
  for (int round = 0; round < 80; ++round) {
    const json::object edit = random_edit(*client.problem().spec.format, random);
    const auto apply = [&] { client.edit(json_line(edit)); };
    if (!Diagnostics().attempt(apply)) continue;
    ++applied;
    const json::object edited = client.reply();
    client.edit("");
    ASSERT_EQ(client.reply(), edited) << edit;
  }
  EXPECT_GT(applied, 10);
}

TEST(Painter, NewItemsKeepTheCountAndTheRulesOfTheirList) {
  PaintingClient client(input_shape("snake"), "");
  EXPECT_EQ(client.edit(""), "2\n0\n1\n1 L\n");
  EXPECT_EQ(client.edit("{'action': 'add_item', 'list': 'apples'}, {'action': 'add_item', 'list': 'apples'},"
                        "{'action': 'add_item', 'list': 'turns'}"),
            "2\n2\n1 2\n2 1\n2\n1 L\n2 L\n");
  EXPECT_EQ(client.edit("{'action': 'change_item', 'list': 'turns', 'index': 1, 'values': {'way': 1}},"
                        "{'action': 'raise_item', 'list': 'turns', 'index': 1},"
                        "{'action': 'remove_item', 'list': 'apples', 'index': 0}"),
            "2\n1\n2 1\n2\n1 D\n2 L\n");
  EXPECT_TRUE(client.is_valid());
}

TEST(Painter, ABrokenRuleIsKeptAndLocated) {
  PaintingClient client(input_shape("snake"), "3\n0\n2\n4 L\n7 D\n");
  EXPECT_EQ(client.edit("{'action': 'change_item', 'list': 'turns', 'index': 1, 'values': {'t': 4}}"),
            "3\n0\n2\n4 L\n4 D\n");
  EXPECT_EQ(client.reply().at("fault").at("line"), 5);
  EXPECT_EQ(client.reply().at("faulty_item"),
            parse_json(R"({"case": 0, "list": "turns", "index": 1, "field": "t"})"));
}

TEST(Painter, AWallUnderAnItemIsKept) {
  PaintingClient client(
      R"(input: [grid: {rows: 1, cols: 2, separator: "", cells: {.: free, x: wall}},
                 list: {name: robots, count: 1, each: c, fields: {c: 0..1}, at: {row: 0, col: c, cell: free}}])",
      "..\n1\n");
  EXPECT_EQ(client.edit("{'action': 'paint', 'cells': [1], 'value': 1}"), ".x\n1\n");
  EXPECT_FALSE(client.is_valid());
}

TEST(Painter, ARectangleStaysOnItsCellsWhenItsFieldsCountFromTheBottom) {
  PaintingClient client(input_shape("corners"), "4 4 1\n0 0 1 1\n");
  EXPECT_EQ(client.edit("{'action': 'change_item', 'list': 'sheets', 'index': 0,"
                        " 'first': {'row': 1, 'col': 3}, 'last': {'row': 0, 'col': 1}}"),
            "4 4 1\n1 2 4 4\n");
  EXPECT_EQ(client.edit("{'action': 'resize', 'rows': 6, 'cols': 2}"), "6 2 1\n1 4 2 6\n");
}

TEST(Painter, PartsThatShareACountFollowEachOther) {
  PaintingClient robots(input_shape("robots"), "2 2 0 0\n..\n..\n\n");
  EXPECT_EQ(robots.edit("{'action': 'add_item', 'list': 'robots', 'first': {'row': 1, 'col': 0}}"),
            "2 2 1 0\n..\n..\n2 1 U\n0\n");
  PaintingClient rooks(input_shape("count_is_side"), "1\n.\n2 0\n");
  EXPECT_EQ(rooks.edit("{'action': 'resize', 'rows': 2}"), "2\n..\n..\n2 0\n4 1\n");
  EXPECT_THROW(rooks.edit("{'action': 'add_item', 'list': 'rooks'}"), BadInput);
}

TEST(Painter, OtherGridsFollowTheirSidesAndKeepDistinctCells) {
  PaintingClient client(input_shape("grids"), "1 1 1 0\n5\nS\n");
  EXPECT_EQ(
      client.edit("{'action': 'set_variable', 'name': 'H', 'value': 2}, {'action': 'resize', 'cols': 2},"
                  "{'action': 'paint', 'grid': 'mask', 'index': 0, 'cells': [3], 'value': 2},"
                  "{'action': 'add_copy', 'grid': 'stamps'},"
                  "{'action': 'resize', 'grid': 'stamps', 'index': 0, 'cols': 3},"
                  "{'action': 'paint', 'grid': 'stamps', 'index': 0, 'cells': [0], 'value': 3}"),
      "1 2 2 1\n5 0\n..\n.S\n1 3\n3 2 1\n");
  EXPECT_TRUE(client.is_valid());
}

TEST(Painter, AShapedMarkerIsPlacedAndErasedWhole) {
  PaintingClient client(
      "input: [grid: {rows: 4, cols: 2, separator: '', cells: {'.': free, '#': wall, A: fan},"
      " markers: {fan: {count: 1, shape: 2x1, col: 0}}}]",
      "A.\nA.\n..\n..\n");
  EXPECT_EQ(client.edit("{'action': 'paint', 'cells': [7], 'value': 2}"), "..\n..\nA.\nA.\n");
  EXPECT_EQ(client.edit("{'action': 'paint', 'cells': [4], 'value': 1}"), "..\n..\n#.\n..\n");
  EXPECT_FALSE(client.is_valid());
}

TEST(Painter, ACellOfWhichOnlyOneIsAllowedMoves) {
  const std::string grid =
      "input: [grid: {rows: 1, cols: 4, separator: '', cells: {'.': free, L: west, R: east}";
  const std::string stroke = "{'action': 'paint', 'cells': [1, 2], 'value': 2}";
  EXPECT_EQ(PaintingClient(grid + ", markers: {east: 1}}]", "R..L\n").edit(stroke), "..RL\n");
  const auto with_rule = [&](const std::string& rule) {
    return PaintingClient(grid + "}]\nrequire: ['" + rule + "']", "L...\n").edit(stroke);
  };
  for (const char* rule : {"count(west, east) == 1", "count(free) > 0 and 2 > count(west) + count(east)"})
    EXPECT_EQ(with_rule(rule), "..R.\n") << rule;
  for (const char* rule : {"count(west, east) >= 1", "count(east) == 1 or count(west) == 1"})
    EXPECT_EQ(with_rule(rule), "LRR.\n") << rule;
}

TEST(Painter, ATextThatBreaksOnlyARuleCanBePaintedAndItsFaultIsInWords) {
  PaintingClient client(R"(
input: [grid: {rows: 1, cols: 2, separator: "", cells: {.: free, x: wall}}]
points: {start: {row: 0, col: 0, cell: free}}
legend: {wall: a hedge})",
                        "xx\n");
  EXPECT_EQ(client.reply().at("fault").at("code"), "input.point_cell");
  EXPECT_EQ(client.reply().at("fault").at("message"), "the start must be on an open cell, but is on a hedge");
  EXPECT_EQ(client.edit("{'action': 'paint', 'cells': [0], 'value': 0}"), ".x\n");
  EXPECT_TRUE(client.is_valid());
  client.send({{"input", "x\n"}});
  EXPECT_TRUE(client.reply().at("cases").is_null());
}

TEST(Painter, ARaggedRowGrowsToAPaintedCellWithinItsLimits) {
  PaintingClient words(input_shape("ragged"), "abc\nb\nc\nd\ne\n");
  EXPECT_EQ(words.edit("{'action': 'end_row', 'last': {'row': 0, 'col': 1}},"
                       "{'action': 'paint', 'cells': [17], 'value': 25}"),
            "ab\nbaz\nc\nd\ne\n");
  PaintingClient triangle(input_shape("triangle"), "1\n7\n");
  EXPECT_EQ(
      triangle.edit("{'action': 'resize', 'rows': 2}, {'action': 'paint', 'cells': [1, 3], 'value': 4}"),
      "2\n7\n0 4\n");
}

TEST(Painter, OtherCasesAndLargeNumbersAreKept) {
  PaintingClient client(
      "cases: {count: 2, count_line: false, label: '#{case}'}\nvars: {N: 1..99, X: 0..1000000000000000000}\n"
      "input: [line: N X, board: {rows: N, cols: N}]",
      "#1\n99 1\n#2\n2 999999999999999999\n");
  EXPECT_EQ(client.reply().at("cases").at(0), "99 1\n");
  EXPECT_EQ(client.reply().at("cases").at(1).at("values").at("X"), "999999999999999999");
  EXPECT_EQ(client.edit("{'action': 'resize', 'case': 1, 'rows': 3}"),
            "#1\n99 1\n#2\n3 999999999999999999\n");
  EXPECT_THROW(client.edit("{'action': 'clear'}"), BadInput);
}

}  // namespace
}  // namespace judge
