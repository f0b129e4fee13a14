// Model-written. Bug: the search only moves right and down.
#include <bits/stdc++.h>
using namespace std;
int a[103][103], d[103][103];
int main()
{
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
        {
            char ch;
            cin >> ch;
            a[i][j] = ch - '0';
        }
    queue<pair<int, int>> q;
    q.push(make_pair(1, 1));
    d[1][1] = 1;
    while (!q.empty())
    {
        int i = q.front().first, j = q.front().second;
        q.pop();
        if (a[i][j + 1] && !d[i][j + 1])
        {
            d[i][j + 1] = d[i][j] + 1;
            q.push(make_pair(i, j + 1));
        }
        if (a[i + 1][j] && !d[i + 1][j])
        {
            d[i + 1][j] = d[i][j] + 1;
            q.push(make_pair(i + 1, j));
        }
    }
    cout << d[n][m] << endl;
    return 0;
}
