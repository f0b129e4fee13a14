// Model-written. Bug: a cell is marked visited only when it is popped, so open areas flood the queue.
#include <bits/stdc++.h>
using namespace std;

int N, M;
int maze[101][101];
bool visited[101][101];
int dy[] = {-1, 1, 0, 0};
int dx[] = {0, 0, -1, 1};

struct Node {
	int y, x, cnt;
};

int bfs() {
	queue<Node> q;
	q.push({0, 0, 1});
	while (!q.empty()) {
		Node now = q.front();
		q.pop();
		visited[now.y][now.x] = true;
		if (now.y == N - 1 && now.x == M - 1) return now.cnt;
		for (int i = 0; i < 4; i++) {
			int ny = now.y + dy[i];
			int nx = now.x + dx[i];
			if (ny >= 0 && ny < N && nx >= 0 && nx < M) {
				if (maze[ny][nx] == 1 && !visited[ny][nx]) q.push({ny, nx, now.cnt + 1});
			}
		}
	}
	return -1;
}

int main() {
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			scanf("%1d", &maze[i][j]);
	printf("%d", bfs());
}
