// At each level, gives each cell a label of its own and merges the labels of every two neighbours that show.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> height(n * n), label(n * n);
  for (int& cell : height) cin >> cell;
  size_t most = 0;
  for (int level = 0; level <= 100; level++) {
    iota(label.begin(), label.end(), 0);
    for (int a = 0; a < n * n; a++) {
      for (int b = 0; b < a; b++) {
        if (min(height[a], height[b]) <= level || abs(a / n - b / n) + abs(a % n - b % n) != 1) continue;
        int from = label[a], to = label[b];
        replace(label.begin(), label.end(), from, to);
      }
    }
    set<int> islands;
    for (int a = 0; a < n * n; a++)
      if (height[a] > level) islands.insert(label[a]);
    most = max(most, islands.size());
  }
  cout << most << '\n';
}
