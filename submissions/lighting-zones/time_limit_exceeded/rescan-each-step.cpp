// Passes the array by value, so every call copies it.
// hint en: There can be over a million calls. If each one copies or scans the whole array, that is far too slow. Pass the array by reference.
// hint ko: 함수는 백만 번 넘게 호출될 수 있습니다. 호출마다 배열 전체를 복사하거나 훑으면 너무 느립니다. 배열은 참조로 넘기세요.
#include <vector>
using namespace std;

void send(vector<vector<int>> arr, int row, int col, int side, vector<int>& commands) {
  bool same = true;
  for (int r = row; r < row + side; r++)
    for (int c = col; c < col + side; c++)
      if (arr[r][c] != arr[row][col]) same = false;
  if (same) {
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
