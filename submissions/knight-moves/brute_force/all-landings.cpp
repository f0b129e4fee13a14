// Keeps every tile that the frog can be on after exactly so many hops, until the coin is among them.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int n, sr, sc, tr, tc, hops = 0;
    cin >> n >> sr >> sc >> tr >> tc;
    set<pair<int, int>> now = {{sr, sc}};
    for (; !now.count({tr, tc}); hops++) {
      set<pair<int, int>> next;
      for (auto [r, c] : now)
        for (int nr = 0; nr < n; nr++)
          for (int nc = 0; nc < n; nc++)
            if (abs((nr - r) * (nc - c)) == 2) next.insert({nr, nc});
      now = next;
    }
    cout << hops << '\n';
  }
}
