// Finds the cheapest route between every two chambers, by the Floyd-Warshall method.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  for (int cave = 1; cin >> n && n > 0; cave++) {
    int cells = n * n;
    vector<int> toll(cells);
    for (int& chamber : toll) cin >> chamber;
    vector<vector<int>> cost(cells, vector<int>(cells, 1000000));
    for (int a = 0; a < cells; a++)
      for (int b = 0; b < cells; b++)
        if (abs(a / n - b / n) + abs(a % n - b % n) == 1) cost[a][b] = toll[b];
    for (int via = 0; via < cells; via++)
      for (int a = 0; a < cells; a++)
        for (int b = 0; b < cells; b++) cost[a][b] = min(cost[a][b], cost[a][via] + cost[via][b]);
    cout << "Problem " << cave << ": " << toll[0] + cost[0][cells - 1] << '\n';
  }
}
