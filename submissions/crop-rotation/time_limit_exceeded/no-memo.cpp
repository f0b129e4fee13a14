// Plans the remaining seasons again after every choice.
#include <bits/stdc++.h>
using namespace std;

int best(const vector<vector<int>>& land, int season, int last) {
  if (season == (int)land.size()) return 0;
  int most = 0;
  for (int crop = 0; crop < 4; crop++)
    if (crop != last) most = max(most, land[season][crop] + best(land, season + 1, crop));
  return most;
}

int solution(vector<vector<int>> land) { return best(land, 0, -1); }
