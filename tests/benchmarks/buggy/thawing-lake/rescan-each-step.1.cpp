// Model-written. Bug: every day it searches from scratch and scans the whole lake for ice to melt.
#include <bits/stdc++.h>
using namespace std;

int R, C;
char lake[1501][1501];
bool vis[1501][1501];
vector<pair<int, int>> stage;
int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};

bool canSail() {
    for (int i = 0; i < R; i++) fill(vis[i], vis[i] + C, false);
    queue<pair<int, int>> q;
    q.push(stage[0]);
    vis[stage[0].first][stage[0].second] = true;
    while (!q.empty()) {
        pair<int, int> p = q.front();
        q.pop();
        if (p == stage[1]) return true;
        for (int k = 0; k < 4; k++) {
            int r = p.first + dr[k], c = p.second + dc[k];
            if (r < 0 || c < 0 || r >= R || c >= C || vis[r][c] || lake[r][c] == 'X') continue;
            vis[r][c] = true;
            q.push({r, c});
        }
    }
    return false;
}

void melt() {
    vector<pair<int, int>> gone;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            if (lake[i][j] != 'X') continue;
            for (int k = 0; k < 4; k++) {
                int r = i + dr[k], c = j + dc[k];
                if (r >= 0 && c >= 0 && r < R && c < C && lake[r][c] != 'X') {
                    gone.push_back({i, j});
                    break;
                }
            }
        }
    for (auto p : gone) lake[p.first][p.second] = '.';
}

int main() {
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) {
        scanf("%s", lake[i]);
        for (int j = 0; j < C; j++)
            if (lake[i][j] == 'L') stage.push_back({i, j});
    }
    int days = 0;
    while (!canSail()) {
        melt();
        days++;
    }
    printf("%d\n", days);
}
