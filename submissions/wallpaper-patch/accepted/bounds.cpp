#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(vector<string> wallpaper) {
  int h = wallpaper.size(), w = wallpaper[0].size();
  int top = h, left = w, bottom = 0, right = 0;
  for (int r = 0; r < h; r++) {
    for (int c = 0; c < w; c++) {
      if (wallpaper[r][c] != '#') continue;
      top = min(top, r);
      left = min(left, c);
      bottom = max(bottom, r + 1);
      right = max(right, c + 1);
    }
  }
  return {top, left, bottom, right};
}
