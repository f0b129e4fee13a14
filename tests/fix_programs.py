"""A small problem, and a right solution to it in each language that can be edited."""

# The size of the largest group of 1s.
SPEC = """
format: 1
title: Largest Group
limits: {time: 2s, memory: 256MiB}
vars: {N: 1..2000, M: 1..2000}
input: [line: N M, grid: {rows: N, cols: M, separator: " ", values: 0..1}]
reference: {use: components, of: 1, moves: orthogonal, report: largest}
samples: [{input: "2 3\\n1 1 0\\n0 1 1\\n", output: "4"}, {input: "3 1\\n0\\n0\\n0\\n", output: "0"}]
tests: []
"""

IN_C = """#include <stdio.h>
int grid[2000][2000], seen[2000][2000], n, m;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int visit(int r, int c) {
    int size = 1;
    seen[r][c] = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr >= 0 && nr < n && nc >= 0 && nc < m && grid[nr][nc] == 1 && !seen[nr][nc])
            size += visit(nr, nc);
    }
    return size;
}

int main(void) {
    int best = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &grid[r][c]);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 0 || seen[r][c]) continue;
            int size = visit(r, c);
            if (size > best) best = size;
        }
    }
    printf("%d\\n", best);
}
"""

IN_CPP = """#include <bits/stdc++.h>
using namespace std;
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
    int n, m, best = 0;
    cin >> n >> m;
    vector<vector<int>> grid(n, vector<int>(m));
    for (auto& row : grid) for (int& cell : row) cin >> cell;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (!grid[i][j]) continue;
            queue<pair<int, int>> todo;
            todo.push({i, j});
            grid[i][j] = 0;
            int size = 0;
            for (; !todo.empty(); todo.pop(), size++) {
                auto [r, c] = todo.front();
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d], nc = c + dc[d];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < m && grid[nr][nc]) {
                        grid[nr][nc] = 0;
                        todo.push({nr, nc});
                    }
                }
            }
            best = max(best, size);
        }
    }
    cout << best << endl;
}
"""

IN_JAVA = """import java.util.*;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static int n, m;
    static int[][] grid;

    static int visit(int r, int c) {
        int size = 1;
        grid[r][c] = 0;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr >= 0 && nr < n && nc >= 0 && nc < m && grid[nr][nc] == 1) size += visit(nr, nc);
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        grid = new int[n][m];
        for (int[] row : grid) for (int c = 0; c < m; c++) row[c] = in.nextInt();
        int best;
        best = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (grid[r][c] == 1) best = Math.max(best, visit(r, c));
        System.out.println(best);
    }
}
"""

IN_PYTHON = """n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
seen = [[False] * m for _ in range(n)]
best = 0
for i in range(n):
    for j in range(m):
        if grid[i][j] == 0 or seen[i][j]: continue
        seen[i][j] = True
        todo, size = [(i, j)], 0
        while todo:
            r, c = todo.pop()
            size += 1
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= nr < n and 0 <= nc < m:
                    if grid[nr][nc] == 1 and not seen[nr][nc]:
                        seen[nr][nc] = True
                        todo.append((nr, nc))
        best = max(best, size)
print(best)
"""

BEDS_FUNCTION = """def solution(field):
    rows, cols = len(field), len(field[0])
    left = {(r, c) for r in range(rows) for c in range(cols) if field[r][c] == "#"}

    def take(r, c):
        if (r, c) not in left:
            return 0
        left.remove((r, c))
        return 1 + take(r + 1, c) + take(r - 1, c) + take(r, c + 1) + take(r, c - 1)
    return sorted(size for size in [take(*cell) for cell in sorted(left)] if size)
"""

IN_JAVASCRIPT = """"use strict"
const [[n, m], ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map(l => l.split(" ").map(Number))
function visit(r, c) {
  let size = 1
  grid[r][c] = 0
  for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
    if (nr >= 0 && nr < n && nc >= 0 && nc < m && grid[nr][nc] === 1) size += visit(nr, nc)
  }
  return size
}
let best = 0
for (let r = 0; r < n; r++) {
  for (let c = 0; c < m; c++) if (grid[r][c] === 1) best = Math.max(best, visit(r, c))
}
console.log(best)
"""

PROGRAMS = {"a.c": IN_C, "a.cpp": IN_CPP, "Main.java": IN_JAVA, "a.py": IN_PYTHON, "a.js": IN_JAVASCRIPT}

# It is right but for Python's limit on recursion.
RECURSIVE = """n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

def visit(r, c):
    if not (0 <= r < n and 0 <= c < m) or grid[r][c] == 0:
        return 0
    grid[r][c] = 0
    return 1 + visit(r, c + 1) + visit(r + 1, c) + visit(r, c - 1) + visit(r - 1, c)

print(max(visit(r, c) for r in range(n) for c in range(m)))
"""

WITH_LONG_ROW = SPEC.replace("tests: []", 'tests: [{input: "1 1500\\n' + " ".join("1" * 1500) + '\\n"}]')


def with_slip(source, right, wrong):
    assert source.count(right) == 1
    return source.replace(right, wrong)


def edited(source, record):
    """With the `edits` of a fix or of a surviving edit."""
    lines = source.split("\n")
    for edit in record["edits"]:
        assert lines[edit["line"] - 1] == edit["before"]
        lines[edit["line"] - 1] = edit["after"]
    return "\n".join(lines)
