const [head, ...maze] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [rows, cols, startRow, startCol, goalRow, goalCol] = head.split(" ").map(Number);
const dist = Array.from({ length: rows }, () => Array(cols).fill(-1));
dist[startRow][startCol] = 0;
const todo = [[startRow, startCol]];
for (const [row, col] of todo) {
  for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
    if (maze[r]?.[c] !== "." || dist[r][c] !== -1) continue;
    dist[r][c] = dist[row][col] + 1;
    todo.push([r, c]);
  }
}
console.log(dist[goalRow][goalCol]);
