#include <bits/stdc++.h>
using namespace std;

// Every pixel starts with a label of its own. Neighbours of one colour then have their labels merged.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> picture(rows);
  for (string& row : picture) cin >> row;

  vector<int> label(rows * cols);
  iota(label.begin(), label.end(), 0);
  for (int a = 0; a < rows * cols; a++) {
    for (int b = 0; b < a; b++) {
      if (abs(a / cols - b / cols) + abs(a % cols - b % cols) != 1) continue;
      if (picture[a / cols][a % cols] != picture[b / cols][b % cols]) continue;
      const int from = label[a], to = label[b];
      replace(label.begin(), label.end(), from, to);
    }
  }
  for (int a = 0; a < rows * cols; a++) {
    if (label[a] == label[sr * cols + sc]) picture[a / cols][a % cols] = 'z';
  }
  for (const string& row : picture) cout << row << '\n';
}
