// Model-written. Bug: by lamplight it makes green look like blue, when it is red and green that look alike.
#include <bits/stdc++.h>
using namespace std;

int n;
vector<string> quilt;
vector<vector<int>> mark;

void flood(int i, int j, char col) {
    if (min(i, j) < 0 || max(i, j) >= n) return;
    if (mark[i][j] || quilt[i][j] != col) return;
    mark[i][j] = 1;
    flood(i, j - 1, col);
    flood(i, j + 1, col);
    flood(i - 1, j, col);
    flood(i + 1, j, col);
}

int regions() {
    mark.assign(n, vector<int>(n, 0));
    int res = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (!mark[i][j]) res++, flood(i, j, quilt[i][j]);
    return res;
}

int main() {
    cin >> n;
    quilt.resize(n);
    for (string &row : quilt) cin >> row;
    int day = regions();
    for (string &row : quilt) replace(row.begin(), row.end(), 'G', 'B');
    int night = regions();
    cout << day << " " << night << endl;
}
