// Keeps the hops in a signed byte, but the far corner of the largest table takes 200.
// hint en: The far corner of the largest table takes 200 hops, which does not fit in a signed byte. Keep the hops in an int.
// hint ko: 가장 큰 탁자의 반대쪽 구석까지는 200번을 뛰어야 해서 부호 있는 1바이트에 담을 수 없습니다. 횟수를 int로 저장하세요.
#include <bits/stdc++.h>
using namespace std;

int main() {
  const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
  int cases;
  cin >> cases;
  while (cases--) {
    int n, sr, sc, tr, tc;
    cin >> n >> sr >> sc >> tr >> tc;
    vector<vector<int8_t>> hops(n, vector<int8_t>(n, -1));
    queue<array<int, 3>> todo;
    todo.push({sr, sc, 0});
    hops[sr][sc] = 0;
    while (hops[tr][tc] == -1) {
      auto [r, c, made] = todo.front();
      todo.pop();
      for (int d = 0; d < 8; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n || hops[nr][nc] != -1) continue;
        hops[nr][nc] = made + 1;
        todo.push({nr, nc, made + 1});
      }
    }
    cout << int(hops[tr][tc]) << '\n';
  }
}
