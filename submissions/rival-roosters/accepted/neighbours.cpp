#include <string>
#include <vector>
using namespace std;

int rooster(const vector<string>& barn, int r, int c) {
  return r >= 0 && r < 5 && c >= 0 && c < 5 && barn[r][c] == 'P';
}

vector<int> solution(vector<vector<string>> places) {
  vector<int> answer;
  for (const auto& barn : places) {
    int peaceful = 1;
    for (int r = 0; r < 5; r++) {
      for (int c = 0; c < 5; c++) {
        int near = rooster(barn, r, c) + rooster(barn, r - 1, c) + rooster(barn, r + 1, c) +
                   rooster(barn, r, c - 1) + rooster(barn, r, c + 1);
        if (barn[r][c] != 'X' && near > 1) peaceful = 0;
      }
    }
    answer.push_back(peaceful);
  }
  return answer;
}
