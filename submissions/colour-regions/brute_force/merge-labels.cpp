// Gives each patch a label of its own, and merges the labels of every two neighbours that look alike.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<char> patch(n * n);
  for (char& colour : patch) cin >> colour;
  for (bool night : {false, true}) {
    vector<int> label(n * n);
    iota(label.begin(), label.end(), 0);
    for (int a = 0; a < n * n; a++) {
      for (int b = 0; b < a; b++) {
        bool alike = patch[a] == patch[b] || (night && patch[a] != 'B' && patch[b] != 'B');
        if (!alike || abs(a / n - b / n) + abs(a % n - b % n) != 1) continue;
        int from = label[a], to = label[b];
        replace(label.begin(), label.end(), from, to);
      }
    }
    cout << set<int>(label.begin(), label.end()).size() << (night ? '\n' : ' ');
  }
}
