// Has right twice in its table of moves, and never looks left.
// hint en: A patch can bend back upwards or to the left of the cabbage where you first find it. Check that you look in all four directions.
// hint ko: 텃밭은 처음 찾은 배추에서 뻗어 나가다가 위쪽이나 왼쪽으로 꺾일 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, 1, 1};
int rows, cols;
bool farm[50][50], seen[50][50];

void explore(int r, int c) {
  seen[r][c] = true;
  for (int d = 0; d < 4; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
    if (farm[nr][nc] && !seen[nr][nc]) explore(nr, nc);
  }
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int k;
    cin >> cols >> rows >> k;
    memset(farm, 0, sizeof farm);
    memset(seen, 0, sizeof seen);
    while (k--) {
      int r, c;
      cin >> c >> r;
      farm[r][c] = true;
    }
    int patches = 0;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (!farm[r][c] || seen[r][c]) continue;
        explore(r, c);
        patches++;
      }
    }
    cout << patches << '\n';
  }
}
