// Gives each cell of land a label of its own, and merges the labels of every two that touch.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int cols, rows;
  while (cin >> cols >> rows && cols > 0) {
    vector<int> row, col;
    for (int i = 0; i < rows * cols; i++) {
      int land;
      cin >> land;
      if (!land) continue;
      row.push_back(i / cols);
      col.push_back(i % cols);
    }
    vector<int> label(row.size());
    iota(label.begin(), label.end(), 0);
    for (size_t a = 0; a < label.size(); a++) {
      for (size_t b = 0; b < a; b++) {
        if (abs(row[a] - row[b]) > 1 || abs(col[a] - col[b]) > 1) continue;
        int from = label[a], to = label[b];
        replace(label.begin(), label.end(), from, to);
      }
    }
    cout << set<int>(label.begin(), label.end()).size() << '\n';
  }
}
