#include <vector>
using namespace std;

vector<vector<int>> solution(vector<vector<int>> arr1, vector<vector<int>> arr2) {
  int rows = arr1.size(), cols = arr1[0].size();
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) arr1[r][c] += arr2[r][c];
  return arr1;
}
