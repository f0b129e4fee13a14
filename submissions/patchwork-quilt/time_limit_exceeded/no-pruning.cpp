// Fills every missing patch before it checks the pattern.
#include <bits/stdc++.h>
using namespace std;

string quilt;

bool follows_pattern() {
  for (int a = 0; a < 81; a++)
    for (int b = 0; b < a; b++) {
      bool same_panel = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
      if (quilt[a] == quilt[b] && (a / 9 == b / 9 || a % 9 == b % 9 || same_panel)) return false;
    }
  return true;
}

bool finish() {
  size_t patch = quilt.find('0');
  if (patch == string::npos) return follows_pattern();
  for (quilt[patch] = '1'; quilt[patch] <= '9'; quilt[patch]++)
    if (finish()) return true;
  quilt[patch] = '0';
  return false;
}

int main() {
  for (string row; cin >> row;) quilt += row;
  finish();
  for (int row = 0; row < 9; row++) cout << quilt.substr(9 * row, 9) << '\n';
}
