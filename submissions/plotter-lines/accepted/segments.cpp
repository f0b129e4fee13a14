#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
using namespace std;

int solution(string dirs) {
  set<pair<pair<int, int>, pair<int, int>>> segments;
  pair<int, int> pen = {0, 0};
  for (char move : dirs) {
    pair<int, int> to = {pen.first + (move == 'D') - (move == 'U'), pen.second + (move == 'R') - (move == 'L')};
    if (abs(to.first) > 5 || abs(to.second) > 5) continue;
    segments.insert({min(pen, to), max(pen, to)});
    pen = to;
  }
  return segments.size();
}
