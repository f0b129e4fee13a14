// Counts the days in one byte.
// hint en: The ice can take more than 255 days to melt, which does not fit in a byte. Keep the days in an int.
// hint ko: 얼음이 녹는 데 255일 넘게 걸릴 수 있어서 1바이트에는 담을 수 없습니다. 날수를 int로 저장하세요.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
bool seen[1500][1500];

int main() {
  ios::sync_with_stdio(false);
  int rows, cols;
  cin >> rows >> cols;
  vector<string> lake(rows);
  queue<pair<int, int>> water, ferry;
  vector<pair<int, int>> landings;
  for (int r = 0; r < rows; r++) {
    cin >> lake[r];
    for (int c = 0; c < cols; c++) {
      if (lake[r][c] != 'X') water.push({r, c});
      if (lake[r][c] == 'L') landings.push_back({r, c});
    }
  }
  auto inside = [&](int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; };

  ferry.push(landings[0]);
  seen[landings[0].first][landings[0].second] = true;
  unsigned char days = 0;
  while (true) {
    // The ice that stops the ferry today is where it goes on from tomorrow.
    queue<pair<int, int>> tomorrow;
    while (!ferry.empty()) {
      auto [r, c] = ferry.front();
      ferry.pop();
      if (pair(r, c) == landings[1]) {
        cout << int(days) << '\n';
        return 0;
      }
      for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (!inside(nr, nc) || seen[nr][nc]) continue;
        seen[nr][nc] = true;
        (lake[nr][nc] == 'X' ? tomorrow : ferry).push({nr, nc});
      }
    }
    swap(ferry, tomorrow);

    for (int left = water.size(); left > 0; left--) {
      auto [r, c] = water.front();
      water.pop();
      for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (!inside(nr, nc) || lake[nr][nc] != 'X') continue;
        lake[nr][nc] = '.';
        water.push({nr, nc});
      }
    }
    days++;
  }
}
