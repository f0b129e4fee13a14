// Model-written. Bug: sort() without a comparator orders the sizes as text.
const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const n = Number(input[0]);
const site = [];
for (let i = 1; i <= n; i++) site.push(input[i].trim().split('').map(Number));

function size(i, j) {
  if (i < 0 || j < 0 || i >= n || j >= n || site[i][j] === 0) return 0;
  site[i][j] = 0;
  return 1 + size(i, j + 1) + size(i, j - 1) + size(i + 1, j) + size(i - 1, j);
}

const blocks = [];
for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    if (site[i][j] === 1) blocks.push(size(i, j));
  }
}
blocks.sort();
console.log(blocks.length);
blocks.forEach(v => console.log(v));
