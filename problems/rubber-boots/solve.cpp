// A state's extra is 1 once the child wears the boots.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/state_search.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  int limit = 0;
  std::cin >> shape.rows >> shape.cols >> limit;
  Grid<char> yard(shape);
  for (char& cell : yard) std::cin >> cell;

  const Moves moves = Moves::orthogonal();
  const auto at_stop = [&](State state) { return state.at == Point{shape.rows - 1, shape.cols - 1}; };
  const auto next = [&](State state, auto visit) {
    const auto passable = [&](char cell) { return cell != '1' || state.extra == 1; };
    for_each_move(yard, state.at, moves, passable,
                  [&](Point to) { visit({to, yard[to] == '2' ? 1 : state.extra}); });
  };
  const auto route = shortest_route_with_state(shape, 2, State{}, at_stop, next);
  const int seconds = route ? static_cast<int>(route->size()) - 1 : -1;
  std::cout << (route && seconds <= limit ? std::to_string(seconds) : "Fail") << '\n';

  Drawing drawing;
  if (!route) {
    drawing.steps(distance_map_with_state(shape, 2, State{}, next));
    drawing.says("Numbers are seconds from the door. The child can reach neither the boots nor the bus stop.",
                 "숫자는 현관에서부터 걸리는 시간(초)입니다. 장화에도 정류장에도 갈 수 없습니다.");
    return 0;
  }
  for (const State state : *route) {
    drawing.route({state.at});
    if (yard[state.at] == '2') drawing.mark(state.at);
  }
  drawing.says("The fastest route takes " + std::to_string(seconds) + " seconds, and T is " +
                   std::to_string(limit) + ". If it uses the boots, they are in brackets.",
               "가장 빠른 길은 " + std::to_string(seconds) + "초가 걸리고, 버스는 " + std::to_string(limit) +
                   "초 뒤에 떠납니다. 장화를 신는 길이면 그 칸을 대괄호로 표시했습니다.");
}
