#include <bits/stdc++.h>
using namespace std;

// Its infinity is 9,000,000, but crossing the chart can cost nearly 10,000,000.
// hint en: Crossing the chart can take nearly 10,000,000 fuel. Make your infinity and your number type larger than any total.
// hint ko: 해도를 가로지르는 데 연료가 10,000,000 가까이 들 수 있습니다. 무한대 값과 자료형을 어떤 합보다도 크게 잡으세요.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<vector<int>> fuel(rows, vector<int>(cols));
  for (auto& row : fuel) {
    for (int& cell : row) cin >> cell;
  }

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> best(rows, vector<int>(cols, 9000000));
  best[sr][sc] = 0;
  priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> todo;
  todo.push({0, sr, sc});
  while (!todo.empty()) {
    auto [cost, r, c] = todo.top();
    todo.pop();
    if (cost > best[r][c]) continue;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || cost + fuel[nr][nc] >= best[nr][nc]) continue;
      best[nr][nc] = cost + fuel[nr][nc];
      todo.push({best[nr][nc], nr, nc});
    }
  }
  cout << best[tr][tc] << '\n';
}
