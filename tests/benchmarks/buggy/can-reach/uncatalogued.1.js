// Model-written. Bug: prints "Fail" where the word is "Failed".
const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
const [R, C, a, b] = lines[0].trim().split(' ').map(Number);
const map = lines.slice(1).map(l => l.trim().split(' ').map(Number));

const stack = [[0, 0]];
map[0][0] = 2;
while (stack.length) {
  const [r, c] = stack.pop();
  for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    if (nr >= 0 && nr < R && nc >= 0 && nc < C && map[nr][nc] === 1) {
      map[nr][nc] = 2;
      stack.push([nr, nc]);
    }
  }
}
console.log(map[a][b] === 2 ? 'Success' : 'Fail');
