// Compares every pair of cabins, and gives the blocks of two neighbours one label.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> row, col, label;
  for (int at = 0; at < n * n; at++) {
    char cell;
    cin >> cell;
    if (cell == '0') continue;
    for (size_t j = 0; j < label.size(); j++) {
      int old = label[j];
      if (abs(row[j] - at / n) + abs(col[j] - at % n) == 1) replace(label.begin(), label.end(), old, at);
    }
    row.push_back(at / n);
    col.push_back(at % n);
    label.push_back(at);
  }

  multiset<long> sizes;
  for (int block : set<int>(label.begin(), label.end())) sizes.insert(count(label.begin(), label.end(), block));
  cout << sizes.size() << '\n';
  for (long cabins : sizes) cout << cabins << '\n';
}
