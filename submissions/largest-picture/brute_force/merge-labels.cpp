// Gives each lamp a label of its own, and merges the labels of every two lit neighbours.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<int> lit(rows * cols), label(rows * cols);
  for (int& lamp : lit) cin >> lamp;
  iota(label.begin(), label.end(), 0);
  for (int a = 0; a < rows * cols; a++) {
    for (int b = 0; b < a; b++) {
      if (!lit[a] || !lit[b] || abs(a / cols - b / cols) + abs(a % cols - b % cols) != 1) continue;
      int from = label[a], to = label[b];
      replace(label.begin(), label.end(), from, to);
    }
  }
  map<int, int> sizes;
  int largest = 0;
  for (int a = 0; a < rows * cols; a++)
    if (lit[a]) largest = max(largest, ++sizes[label[a]]);
  cout << sizes.size() << '\n' << largest << '\n';
}
