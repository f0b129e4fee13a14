# The name of each tag. A tag that is not here is shown as it is written. A workspace's own config/tags.yaml adds
# names, or replaces these.
format: 1

tags:
  3d: {en: three dimensions, ko: 3차원}
  backtracking: {en: backtracking, ko: 백트래킹}
  bfs: {en: BFS, ko: 너비 우선 탐색}
  binary-search: {en: binary search, ko: 이분 탐색}
  bitmask: {en: bit masks, ko: 비트마스킹}
  brute-force: {en: brute force, ko: 완전 탐색}
  components: {en: connected components, ko: 연결 요소}
  dfs: {en: DFS, ko: 깊이 우선 탐색}
  dijkstra: {en: Dijkstra, ko: 다익스트라}
  divide-and-conquer: {en: divide and conquer, ko: 분할 정복}
  dynamic-programming: {en: dynamic programming, ko: 동적 계획법}
  flood-fill: {en: flood fill, ko: 플러드 필}
  function: {en: function, ko: 함수}
  gravity: {en: gravity, ko: 중력}
  greedy: {en: greedy, ko: 그리디}
  implementation: {en: implementation, ko: 구현}
  interactive: {en: interactive, ko: 인터랙티브}
  memoization: {en: memoization, ko: 메모이제이션}
  multi-case: {en: several cases, ko: 여러 테스트 케이스}
  multi-source: {en: several starts, ko: 시작점이 여러 개}
  prefix-sum: {en: prefix sums, ko: 누적 합}
  queries: {en: queries, ko: 쿼리}
  queue: {en: queue, ko: 큐}
  rotation: {en: rotation, ko: 회전}
  shortest-path: {en: shortest paths, ko: 최단 경로}
  simulation: {en: simulation, ko: 시뮬레이션}
  spanning-tree: {en: minimum spanning tree, ko: 최소 신장 트리}
  stack: {en: stack, ko: 스택}
  state: {en: search with state, ko: 상태 탐색}
  strings: {en: strings, ko: 문자열}
  zero-one-bfs: {en: 0-1 BFS, ko: 0-1 너비 우선 탐색}
