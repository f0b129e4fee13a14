#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

int main() {
  int ponds;
  cin >> ponds;
  for (int pond = 1; pond <= ponds; pond++) {
    int n, fish = 0;
    cin >> n;
    for (int r = 0; r < n; r++) {
      string row;
      cin >> row;
      int skip = abs(r - n / 2);
      for (int c = skip; c < n - skip; c++) fish += row[c] - '0';
    }
    cout << '#' << pond << ' ' << fish << '\n';
  }
}
