// Finds the fewest walls between every two cells, by the Floyd-Warshall method.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int cols, rows;
  cin >> cols >> rows;
  int cells = rows * cols;
  vector<char> plan(cells);
  for (char& cell : plan) cin >> cell;
  vector<vector<int>> walls(cells, vector<int>(cells, 1000000));
  for (int a = 0; a < cells; a++) {
    walls[a][a] = 0;
    for (int b = 0; b < cells; b++)
      if (abs(a / cols - b / cols) + abs(a % cols - b % cols) == 1) walls[a][b] = plan[b] - '0';
  }
  for (int via = 0; via < cells; via++)
    for (int a = 0; a < cells; a++)
      for (int b = 0; b < cells; b++) walls[a][b] = min(walls[a][b], walls[a][via] + walls[via][b]);
  cout << walls[0][cells - 1] << '\n';
}
