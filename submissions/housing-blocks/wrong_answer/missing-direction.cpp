// Has right twice in its table of moves, and never looks left.
// hint en: A block can bend back upwards or to the left of the cabin where you first find it. Check that you look in all four directions.
// hint ko: 구역은 처음 찾은 모듈에서 뻗어 나가다가 위쪽이나 왼쪽으로 꺾일 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, 1, 1};
int n;
string site[25];

int clear_block(int r, int c) {
  if (r < 0 || r >= n || c < 0 || c >= n || site[r][c] == '0') return 0;
  site[r][c] = '0';
  int cabins = 1;
  for (int d = 0; d < 4; d++) cabins += clear_block(r + dr[d], c + dc[d]);
  return cabins;
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) cin >> site[r];
  vector<int> sizes;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (site[r][c] == '1') sizes.push_back(clear_block(r, c));
    }
  }
  sort(sizes.begin(), sizes.end());
  cout << sizes.size() << '\n';
  for (int cabins : sizes) cout << cabins << '\n';
}
