#include <vector>
using namespace std;

bool same(const vector<vector<int>>& arr, int row, int col, int side) {
  for (int r = row; r < row + side; r++)
    for (int c = col; c < col + side; c++)
      if (arr[r][c] != arr[row][col]) return false;
  return true;
}

void send(const vector<vector<int>>& arr, int row, int col, int side, vector<int>& commands) {
  if (same(arr, row, col, side)) {
    commands[arr[row][col]]++;
    return;
  }
  int half = side / 2;
  for (int r : {row, row + half})
    for (int c : {col, col + half}) send(arr, r, c, half, commands);
}

vector<int> solution(vector<vector<int>> arr) {
  vector<int> commands(2);
  send(arr, 0, 0, arr.size(), commands);
  return commands;
}
