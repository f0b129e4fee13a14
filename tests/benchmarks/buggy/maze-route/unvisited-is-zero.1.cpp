// Model-written. Bug: distance 0 also means "not visited", so a start that is the goal gives 2 or -1.
#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
string board[1002];
int dist[1002][1002];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  int n, m, sx, sy, ex, ey;
  cin >> n >> m >> sx >> sy >> ex >> ey;
  for(int i = 0; i < n; i++) cin >> board[i];
  queue<pair<int,int>> Q;
  Q.push({sx, sy});
  while(!Q.empty()){
    auto cur = Q.front(); Q.pop();
    for(int dir = 0; dir < 4; dir++){
      int nx = cur.X + dx[dir];
      int ny = cur.Y + dy[dir];
      if(nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
      if(dist[nx][ny] != 0 || board[nx][ny] == '#') continue;
      dist[nx][ny] = dist[cur.X][cur.Y] + 1;
      Q.push({nx, ny});
    }
  }
  if(dist[ex][ey] == 0) cout << -1;
  else cout << dist[ex][ey];
}
