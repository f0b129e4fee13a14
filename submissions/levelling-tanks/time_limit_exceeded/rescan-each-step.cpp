// Scans the whole grid for the tanks of each group, even a group of one.
// hint en: There can be as many groups as tanks. Collect a group's tanks in a list during its search, and change only those.
// hint ko: 묶음은 수조의 수만큼 많을 수 있습니다. 탐색하면서 묶음의 수조를 리스트에 모아 두고 그 수조만 바꾸세요.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int n, low, high;
vector<vector<int>> level, label;

void mark(int r, int c, int group) {
  label[r][c] = group;
  for (int d = 0; d < 4; d++) {
    int nr = r + DR[d], nc = c + DC[d];
    if (nr < 0 || nr >= n || nc < 0 || nc >= n || label[nr][nc]) continue;
    int gap = abs(level[r][c] - level[nr][nc]);
    if (low <= gap && gap <= high) mark(nr, nc, group);
  }
}

int main() {
  cin >> n >> low >> high;
  level.assign(n, vector<int>(n));
  for (auto& row : level)
    for (int& cell : row) cin >> cell;
  for (int days = 0;; days++) {
    label.assign(n, vector<int>(n));
    int groups = 0;
    for (int first = 0; first < n * n; first++) {
      if (label[first / n][first % n]) continue;
      mark(first / n, first % n, ++groups);
      int sum = 0, size = 0;
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
          if (label[r][c] == groups) sum += level[r][c], size++;
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
          if (label[r][c] == groups) level[r][c] = sum / size;
    }
    if (groups == n * n) {
      cout << days << '\n';
      return 0;
    }
  }
}
