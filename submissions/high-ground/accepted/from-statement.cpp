#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int n;
int height[100][100];
bool seen[100][100];

void flood(int r, int c, int cloud) {
    if (r < 0 || r >= n || c < 0 || c >= n) return;
    if (seen[r][c] || height[r][c] <= cloud) return;
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) flood(r + DR[d], c + DC[d], cloud);
}

// Count the islands for every height of the clouds.
int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> height[r][c];
    int best = 0;
    for (int cloud = 0; cloud < 100; cloud++) {
        memset(seen, 0, sizeof seen);
        int islands = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seen[r][c] && height[r][c] > cloud) {
                    islands++;
                    flood(r, c, cloud);
                }
        best = max(best, islands);
    }
    cout << best << '\n';
}
