#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

set<pair<int, int>> seen;

// Read what surrounds the current cell; the program ends at the exit.
string feel() {
    string around;
    if (!(cin >> around) || around == "OUT") exit(0);
    return around;
}

string step(int d) {
    cout << "UDLR"[d] << endl;
    return feel();
}

// Depth-first search, in coordinates relative to the start, walks each tree edge at most twice.
void explore(int r, int c, const string& around) {
    seen.insert({r, c});
    if (around.find('E') != string::npos) step(around.find('E'));
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (around[d] == '#' || seen.count({nr, nc})) continue;
        explore(nr, nc, step(d));
        step(d ^ 1);
    }
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    explore(0, 0, feel());
}
