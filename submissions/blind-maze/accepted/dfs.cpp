#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
set<pair<int, int>> seen;  // places are counted from the start

string step(int d) {
  cout << "UDLR"[d] << endl;
  string view;
  if (!(cin >> view) || view == "OUT") exit(0);
  return view;
}

void explore(int r, int c, const string& view) {
  seen.insert({r, c});
  for (int d = 0; d < 4; d++) {
    if (view[d] == '#' || seen.count({r + dr[d], c + dc[d]})) continue;
    explore(r + dr[d], c + dc[d], step(d));
    step(d ^ 1);
  }
}

int main() {
  int rows, cols;
  string view;
  cin >> rows >> cols >> view;
  explore(0, 0, view);
}
