#include <bits/stdc++.h>
using namespace std;

bool shown[100][100];

int main() {
  int n, area = 0;
  cin >> n;
  while (n--) {
    int west, south;
    cin >> west >> south;
    for (int r = south; r < south + 10; r++) {
      for (int c = west; c < west + 10; c++) {
        if (!shown[r][c]) area++;
        shown[r][c] = true;
      }
    }
  }
  cout << area << '\n';
}
