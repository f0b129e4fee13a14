// Searches from every cell of sand, to see whether it reaches all the others.
// hint en: One search each day is enough. The sand is in one piece exactly when a search from any one cell reaches all of it.
// hint ko: 탐색은 하루에 한 번이면 됩니다. 아무 칸에서나 시작한 탐색이 모래 칸을 모두 방문하면 한 덩어리입니다.
#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<int> height;

size_t reached_from(int start) {
  vector<bool> seen(height.size());
  vector<int> todo{start};
  seen[start] = true;
  for (size_t next = 0; next < todo.size(); next++)
    for (int step : {-m, m, -1, 1}) {
      int at = todo[next] + step;
      if (height[at] == 0 || seen[at]) continue;
      seen[at] = true;
      todo.push_back(at);
    }
  return todo.size();
}

int first_day_apart() {
  for (int day = 0;; day++) {
    vector<int> sand;
    for (int at = 0; at < n * m; at++)
      if (height[at] > 0) sand.push_back(at);
    if (sand.empty()) return 0;
    for (int at : sand)
      if (reached_from(at) < sand.size()) return day;
    vector<int> before = height;
    for (int at : sand)
      for (int step : {-m, m, -1, 1}) height[at] = max(0, height[at] - (before[at + step] == 0));
  }
}

int main() {
  cin >> n >> m;
  height.resize(n * m);
  for (int& cell : height) cin >> cell;
  cout << first_day_apart() << '\n';
}
