#include <bits/stdc++.h>
using namespace std;

// For each choice of three beds, sweeps the whole greenhouse until nothing changes.
int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<int> beds(rows * cols);
  for (int& bed : beds) cin >> bed;

  vector<int> paved(count(beds.begin(), beds.end(), 0));
  fill(paved.end() - 3, paved.end(), 1);
  int best = 0;
  do {
    vector<int> now = beds;
    int next = 0;
    for (int& bed : now)
      if (bed == 0) bed = paved[next++];
    auto infected = [&](int r, int c) {
      return r >= 0 && r < rows && c >= 0 && c < cols && now[r * cols + c] == 2;
    };
    for (bool changed = true; changed;) {
      changed = false;
      for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
          if (now[r * cols + c] == 0 &&
              (infected(r - 1, c) || infected(r + 1, c) || infected(r, c - 1) || infected(r, c + 1))) {
            now[r * cols + c] = 2;
            changed = true;
          }
        }
      }
    }
    best = max(best, (int)count(now.begin(), now.end(), 0));
  } while (next_permutation(paved.begin(), paved.end()));
  cout << best << '\n';
}
