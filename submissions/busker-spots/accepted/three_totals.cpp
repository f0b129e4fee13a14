#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cases;
  cin >> cases;
  while (cases--) {
    int n;
    cin >> n;
    vector<int> upper(n), lower(n);
    for (int& listeners : upper) cin >> listeners;
    for (int& listeners : lower) cin >> listeners;
    int empty = 0, top = 0, bottom = 0;
    for (int c = 0; c < n; c++) {
      int next_top = max(empty, bottom) + upper[c];
      int next_bottom = max(empty, top) + lower[c];
      empty = max(top, bottom);
      top = next_top;
      bottom = next_bottom;
    }
    cout << max(top, bottom) << '\n';
  }
}
