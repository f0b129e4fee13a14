#include <iostream>
using namespace std;

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
int garden[50][50];

int main() {
  int n, m, r, c, d;
  cin >> n >> m >> r >> c >> d;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) cin >> garden[i][j];
  int eaten = 0;
  while (garden[r][c] != 1) {
    if (garden[r][c] == 0) eaten++;
    garden[r][c] = 2;
    // Four turns that find nothing leave the direction as it was.
    int step = -1;
    for (int turn = 0; turn < 4 && step < 0; turn++) {
      d = (d + 3) % 4;
      if (garden[r + DR[d]][c + DC[d]] == 0) step = 1;
    }
    r += step * DR[d];
    c += step * DC[d];
  }
  cout << eaten << '\n';
}
