// Model-written. Bug: two nested loops from -1 to 1 also join cabins that touch at a corner.
#include <bits/stdc++.h>
using namespace std;

int n, cnt;
char site[30][30];

void walk(int r, int c) {
    site[r][c] = '0';
    cnt++;
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            if (r + i < 0 || r + i >= n || c + j < 0 || c + j >= n) continue;
            if (site[r + i][c + j] == '1') walk(r + i, c + j);
        }
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> site[i];
    multiset<int> blocks;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (site[i][j] == '1') {
                cnt = 0;
                walk(i, j);
                blocks.insert(cnt);
            }
        }
    }
    cout << blocks.size() << "\n";
    for (int b : blocks) cout << b << "\n";
    return 0;
}
