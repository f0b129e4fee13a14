#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> beads(12);

void take(int r, int c, char colour, vector<pair<int, int>>& group) {
  if (r < 0 || r >= 12 || c < 0 || c >= 6 || beads[r][c] != colour) return;
  beads[r][c] = '.';
  group.push_back({r, c});
  take(r - 1, c, colour, group);
  take(r + 1, c, colour, group);
  take(r, c - 1, colour, group);
  take(r, c + 1, colour, group);
}

int main() {
  for (string& row : beads) cin >> row;
  int rounds = 0;
  while (true) {
    bool burst = false;
    for (int r = 0; r < 12; r++) {
      for (int c = 0; c < 6; c++) {
        char colour = beads[r][c];
        if (colour == '.') continue;
        vector<pair<int, int>> group;
        take(r, c, colour, group);
        if (group.size() >= 4) burst = true;
        else
          for (auto [row, col] : group) beads[row][col] = colour;
      }
    }
    if (!burst) break;
    rounds++;
    for (int c = 0; c < 6; c++) {
      int landing = 11;
      for (int r = 11; r >= 0; r--)
        if (beads[r][c] != '.') swap(beads[r][c], beads[landing--][c]);
    }
  }
  cout << rounds << '\n';
}
