// Model-written. Bug: the old colour is read after the clicked pixel has been painted, so nothing else matches.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int R, C, r, c;
    cin >> R >> C >> r >> c;
    vector<string> img(R);
    for (auto &s : img) cin >> s;
    vector<vector<bool>> done(R, vector<bool>(C));
    const int d[5] = {0, 1, 0, -1, 0};

    queue<pair<int, int>> q;
    q.emplace(r, c);
    done[r][c] = true;
    img[r][c] = 'z';
    char colour = img[r][c];
    while (q.size()) {
        auto [y, x] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int ny = y + d[k], nx = x + d[k + 1];
            if (0 <= ny && ny < R && 0 <= nx && nx < C && !done[ny][nx] && img[ny][nx] == colour) {
                done[ny][nx] = true;
                img[ny][nx] = 'z';
                q.emplace(ny, nx);
            }
        }
    }
    for (auto &s : img) cout << s << '\n';
}
