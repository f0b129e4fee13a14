#include <bits/stdc++.h>
using namespace std;

const int FALLEN = -1;
string deck;  // The rows, joined end to end.

// Where a buoy stops when the other one stands still.
int roll(int at, int other, int step) {
    if (at == FALLEN) return FALLEN;
    while (deck[at + step] != '#' && at + step != other) {
        at += step;
        if (deck[at] == 'O') return FALLEN;
    }
    return at;
}

// Keep every pair of positions that each number of tilts can reach.
int main() {
    int rows, cols;
    cin >> rows >> cols;
    for (int r = 0; r < rows; r++) {
        string row;
        cin >> row;
        deck += row;
    }
    set<pair<int, int>> states;
    states.emplace(deck.find('R'), deck.find('B'));
    for (int tilts = 1; tilts <= 10; tilts++) {
        set<pair<int, int>> next;
        for (auto state : states)
            for (int step : {-cols, cols, -1, 1}) {
                auto [red, blue] = state;
                red = roll(red, blue, step);
                blue = roll(blue, red, step);
                red = roll(red, blue, step);  // Blue may have been in the way.
                if (blue == FALLEN) continue;
                if (red == FALLEN) {
                    cout << tilts << '\n';
                    return 0;
                }
                next.insert({red, blue});
            }
        states = next;
    }
    cout << "-1\n";
}
