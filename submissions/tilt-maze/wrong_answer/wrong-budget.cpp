// Allows only 9 tilts.
// hint en: Succeeding on the tenth tilt still counts. Check that your search does not stop after nine.
// hint ko: 열 번째로 기울여 성공해도 성공입니다. 아홉 번 만에 탐색을 멈추지 않는지 확인하세요.
#include <bits/stdc++.h>
using namespace std;

string deck;  // the rows, one after another

int roll(int at, int way) {
  while (deck[at] != 'O' && deck[at + way] != '#') at += way;
  return at;
}

int main() {
  int rows, cols;
  cin >> rows >> cols;
  for (string row; cin >> row;) deck += row;

  int first_red = deck.find('R'), first_blue = deck.find('B');
  set<pair<int, int>> seen{{first_red, first_blue}};
  queue<array<int, 3>> todo;
  todo.push({first_red, first_blue, 0});
  while (!todo.empty()) {
    auto [red, blue, tilts] = todo.front();
    todo.pop();
    if (tilts + 1 >= 10) break;
    for (int way : {-cols, cols, -1, 1}) {
      int new_red = roll(red, way), new_blue = roll(blue, way);
      if (deck[new_blue] == 'O') continue;
      if (deck[new_red] == 'O') {
        cout << tilts + 1 << '\n';
        return 0;
      }
      // If they end in one cell, the one that rolled further was behind.
      if (new_red == new_blue) (abs(new_red - red) > abs(new_blue - blue) ? new_red : new_blue) -= way;
      if (seen.insert({new_red, new_blue}).second) todo.push({new_red, new_blue, tilts + 1});
    }
  }
  cout << -1 << '\n';
}
