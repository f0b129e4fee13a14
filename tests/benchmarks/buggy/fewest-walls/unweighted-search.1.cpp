// Model-written. Bug: a plain queue fixes each cell on first arrival, though floor costs 0 and a wall 1.
#include <bits/stdc++.h>
using namespace std;

string cellar[100];
int drilled[100][100];
bool chk[100][100];
int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};

int main()
{
    int M, N;
    cin >> M >> N;
    for (int i = 0; i < N; i++)
        cin >> cellar[i];

    queue<pair<int, int>> q;
    q.push({0, 0});
    chk[0][0] = true;
    while (!q.empty())
    {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++)
        {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= N || nx < 0 || nx >= M || chk[ny][nx])
                continue;
            chk[ny][nx] = true;
            drilled[ny][nx] = drilled[y][x] + (cellar[ny][nx] == '1');
            q.push({ny, nx});
        }
    }
    cout << drilled[N - 1][M - 1] << endl;
}
