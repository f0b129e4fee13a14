// Model-written. Bug: counts the steps of the route, not its cells.
const fs = require("fs");
const [first, ...rest] = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [N, M] = first.split(" ").map(Number);
const garden = rest.map((s) => s.trim().split(""));

const solve = () => {
  let level = [{ r: 0, c: 0 }];
  garden[0][0] = "0";
  let length = 0;
  while (level.length > 0) {
    const next = [];
    for (const { r, c } of level) {
      if (r === N - 1 && c === M - 1) return length;
      [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([a, b]) => {
        if (garden[r + a] && garden[r + a][c + b] === "1") {
          garden[r + a][c + b] = "0";
          next.push({ r: r + a, c: c + b });
        }
      });
    }
    level = next;
    length += 1;
  }
};
console.log(solve());
