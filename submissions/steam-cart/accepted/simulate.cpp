#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
const string CARTS = "^v<>", MOVES = "UDLR";

int main() {
  int parks;
  cin >> parks;
  for (int k = 1; k <= parks; k++) {
    int h, w, n, row = 0, col = 0;
    cin >> h >> w;
    vector<string> park(h);
    for (int r = 0; r < h; r++) {
      cin >> park[r];
      size_t c = park[r].find_first_of(CARTS);
      if (c != string::npos) row = r, col = c;
    }
    int d = CARTS.find(park[row][col]);
    park[row][col] = '.';
    auto cell = [&](int r, int c) { return r < 0 || r >= h || c < 0 || c >= w ? '#' : park[r][c]; };
    string commands;
    cin >> n >> commands;
    for (char command : commands) {
      if (command == 'S') {
        int r = row, c = col;
        while (cell(r, c) == '.' || cell(r, c) == '-') r += DR[d], c += DC[d];
        if (cell(r, c) == '*') park[r][c] = '.';
      } else {
        d = MOVES.find(command);
        if (cell(row + DR[d], col + DC[d]) == '.') row += DR[d], col += DC[d];
      }
    }
    park[row][col] = CARTS[d];
    cout << '#' << k << ' ';
    for (string& line : park) cout << line << '\n';
  }
}
