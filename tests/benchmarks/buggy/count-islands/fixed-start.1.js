// Model-written. Bug: bfs(y, x) still seeds its queue with (0, 0) instead of the cell it was given.
const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [h, w] = input.shift().trim().split(' ').map(Number);
const chart = input.map((row) => row.trim().split(' ').map(Number));
const visited = Array.from({ length: h }, () => Array(w).fill(false));
const dy = [-1, 0, 1, 0];
const dx = [0, 1, 0, -1];

function bfs(y, x) {
    const queue = [[0, 0]];
    let front = 0;
    visited[y][x] = true;
    while (front < queue.length) {
        const [cy, cx] = queue[front++];
        for (let d = 0; d < 4; d++) {
            const ny = cy + dy[d];
            const nx = cx + dx[d];
            if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
            if (chart[ny][nx] === 1 && !visited[ny][nx]) {
                visited[ny][nx] = true;
                queue.push([ny, nx]);
            }
        }
    }
}

let answer = 0;
for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
        if (chart[y][x] === 1 && !visited[y][x]) {
            bfs(y, x);
            answer++;
        }
    }
}
console.log(answer);
