#include <bits/stdc++.h>
using namespace std;

string deck;
int rows, cols, best = 11;

// Tries every sequence of tilts that never repeats a direction at once, rolling one cell at a time. A buoy
// that has dropped is at -1.
void explore(int red, int blue, int tilts, int last_way) {
  if (blue < 0 || tilts >= best) return;
  if (red < 0) {
    best = tilts;
    return;
  }
  for (int way : {-cols, cols, -1, 1}) {
    if (way == last_way) continue;
    auto nudge = [&](int& at, int other) {
      if (at < 0 || deck[at + way] == '#' || at + way == other) return false;
      at = deck[at + way] == 'O' ? -1 : at + way;
      return true;
    };
    int new_red = red, new_blue = blue;
    while (nudge(new_red, new_blue) || nudge(new_blue, new_red)) continue;
    explore(new_red, new_blue, tilts + 1, way);
  }
}

int main() {
  cin >> rows >> cols;
  for (string row; cin >> row;) deck += row;
  explore(deck.find('R'), deck.find('B'), 0, 0);
  cout << (best > 10 ? -1 : best) << '\n';
}
