// Counts a picture's lamps in 16 bits.
// hint en: One picture can fill the board with 250,000 lamps. Count them in at least 32 bits.
// hint ko: 그림 하나가 전광판을 가득 채우면 전구가 250,000개입니다. 32비트 이상의 정수로 세세요.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols;
  cin >> rows >> cols;
  vector<vector<int>> lit(rows, vector<int>(cols));
  for (auto& row : lit)
    for (int& lamp : row) cin >> lamp;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int pictures = 0, largest = 0;
  for (int sr = 0; sr < rows; sr++) {
    for (int sc = 0; sc < cols; sc++) {
      if (!lit[sr][sc]) continue;
      queue<pair<int, int>> todo;
      todo.push({sr, sc});
      lit[sr][sc] = 0;
      unsigned short size = 0;
      while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        size++;
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || !lit[nr][nc]) continue;
          lit[nr][nc] = 0;
          todo.push({nr, nc});
        }
      }
      pictures++;
      if (size > largest) largest = size;
    }
  }
  cout << pictures << '\n' << largest << '\n';
}
