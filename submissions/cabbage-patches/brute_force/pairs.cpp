// Builds no grid: compares every pair of cabbages, and gives the patches of two neighbours one label.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int cols, rows, k;
    cin >> cols >> rows >> k;
    vector<int> x(k), y(k), label(k);
    for (int i = 0; i < k; i++) {
      cin >> x[i] >> y[i];
      label[i] = i;
      for (int j = 0; j < i; j++) {
        if (abs(x[i] - x[j]) + abs(y[i] - y[j]) != 1) continue;
        int old = label[j];
        replace(label.begin(), label.begin() + i, old, i);
      }
    }
    cout << set<int>(label.begin(), label.end()).size() << '\n';
  }
}
