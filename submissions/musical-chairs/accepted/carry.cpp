#include <algorithm>
#include <vector>
using namespace std;

vector<int> solution(int rows, int columns, vector<vector<int>> queries) {
  vector<vector<int>> seats(rows + 1, vector<int>(columns + 1));
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= columns; c++) seats[r][c] = (r - 1) * columns + c;
  vector<int> winners;
  for (auto& query : queries) {
    int r = query[0], c = query[1], carried = seats[r][c], least = carried;
    auto sit = [&] {
      swap(carried, seats[r][c]);
      least = min(least, carried);
    };
    while (c < query[3]) c++, sit();
    while (r < query[2]) r++, sit();
    while (c > query[1]) c--, sit();
    while (r > query[0]) r--, sit();
    winners.push_back(least);
  }
  return winners;
}
