#include <bits/stdc++.h>
using namespace std;

// Before every move, searches the map so far for the nearest cell that it has not stood on.
int main() {
  using Cell = pair<int, int>;
  auto beside = [](Cell at, int d) { return Cell{at.first + (d == 1) - (d == 0), at.second + (d == 3) - (d == 2)}; };
  int rows, cols;
  cin >> rows >> cols;
  map<Cell, string> views;
  Cell at{0, 0};
  for (string view; cin >> view && view != "OUT";) {
    views[at] = view;
    map<Cell, int> first_move{{at, -1}};
    queue<Cell> todo;
    for (todo.push(at); views.count(todo.front()); todo.pop()) {
      Cell from = todo.front();
      for (int d = 0; d < 4; d++) {
        if (views[from][d] == '#' || first_move.count(beside(from, d))) continue;
        first_move[beside(from, d)] = from == at ? d : first_move[from];
        todo.push(beside(from, d));
      }
    }
    int d = first_move[todo.front()];
    cout << "UDLR"[d] << endl;
    at = beside(at, d);
  }
}
