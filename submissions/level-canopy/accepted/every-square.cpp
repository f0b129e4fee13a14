#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  string posts[50];
  for (int r = 0; r < n; r++) cin >> posts[r];
  int side = 1;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      for (int d = 1; r + d < n && c + d < m; d++) {
        char height = posts[r][c];
        if (posts[r][c + d] == height && posts[r + d][c] == height && posts[r + d][c + d] == height)
          side = max(side, d + 1);
      }
    }
  }
  cout << side * side << '\n';
}
