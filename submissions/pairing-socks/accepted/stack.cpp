#include <vector>
using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
  vector<int> pile;
  int put_away = 0;
  for (int column : moves) {
    for (auto& row : board) {
      int sock = row[column - 1];
      if (sock == 0) continue;
      row[column - 1] = 0;
      if (!pile.empty() && pile.back() == sock) {
        pile.pop_back();
        put_away += 2;
      } else {
        pile.push_back(sock);
      }
      break;
    }
  }
  return put_away;
}
