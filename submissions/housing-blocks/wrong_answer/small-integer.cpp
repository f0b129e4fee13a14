// Keeps each size in one byte, but a block can have 625 cabins.
// hint en: One block can fill the site with 625 cabins, which does not fit in a byte. Keep the sizes in an int.
// hint ko: 한 구역이 부지를 가득 채우면 모듈이 625개여서 1바이트에 담을 수 없습니다. 크기를 int로 저장하세요.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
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
  vector<unsigned char> sizes;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (site[r][c] == '1') sizes.push_back(clear_block(r, c));
    }
  }
  sort(sizes.begin(), sizes.end());
  cout << sizes.size() << '\n';
  for (int cabins : sizes) cout << cabins << '\n';
}
