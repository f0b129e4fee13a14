#include <bits/stdc++.h>
using namespace std;

// Breadth-first search from every ripe cheese at once.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cols, rows, shelves;
    cin >> cols >> rows >> shelves;
    const int layer = rows * cols;
    // A positive value is one more than the day on which the cheese ripens.
    vector<int> day(layer * shelves);
    queue<int> pending;
    int unripe = 0;
    for (int i = 0; i < layer * shelves; i++) {
        cin >> day[i];
        if (day[i] == 1) pending.push(i);
        if (day[i] == 0) unripe++;
    }
    int last = 0;
    while (!pending.empty()) {
        int at = pending.front();
        pending.pop();
        last = day[at] - 1;
        auto spread = [&](int to) {
            if (day[to] != 0) return;
            day[to] = day[at] + 1;
            unripe--;
            pending.push(to);
        };
        int h = at / layer, r = at % layer / cols, c = at % cols;
        if (h > 0) spread(at - layer);
        if (h + 1 < shelves) spread(at + layer);
        if (r > 0) spread(at - cols);
        if (r + 1 < rows) spread(at + cols);
        if (c > 0) spread(at - 1);
        if (c + 1 < cols) spread(at + 1);
    }
    cout << (unripe > 0 ? -1 : last) << '\n';
}
