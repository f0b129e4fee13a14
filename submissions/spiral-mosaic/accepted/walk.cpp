#include <vector>
using namespace std;

vector<vector<int>> solution(int n) {
  vector<vector<int>> tiles(n, vector<int>(n));
  int r = 0, c = 0, dr = 0, dc = 1;
  for (int tile = 1; tile <= n * n; tile++) {
    tiles[r][c] = tile;
    int nr = r + dr, nc = c + dc;
    if (nr < 0 || nr >= n || nc < 0 || nc >= n || tiles[nr][nc] != 0) {
      swap(dr, dc);
      dc = -dc;
    }
    r += dr, c += dc;
  }
  return tiles;
}
