# The study tracks, in the order in which they are shown. A workspace's own config/tracks.yaml adds tracks, or replaces
# those with the same id; docs/catalogue.md explains the keys.
format: 1

tracks:
  first-steps:
    title: {en: First steps, ko: 첫걸음}
    description:
      en: Read a grid, walk over its cells, and print an answer.
      ko: 격자를 입력받고, 칸을 훑고, 답을 출력합니다.
    problems: [shifting-sand, deepest-sounding, column-cipher, drone-photos, diamond-net, market-stalls, star-camera,
               flip-dot-pattern, level-canopy, stamp-card, flower-pots, even-stacks, star-belt]

  flood-fill:
    title: {en: Flood fill, ko: 플러드 필}
    description:
      en: Find, count and measure connected regions with BFS or DFS.
      ko: BFS나 DFS로 이어진 영역을 찾고, 세고, 크기를 잽니다.
    problems: [can-reach, open-area, windfall-pears, count-islands, cheese-holes, paint-bucket, cable-ducts,
               cabbage-patches, housing-blocks, dead-pixels, largest-picture, mosaic-scores, bare-floor, archipelago,
               colour-regions, minesweeper, high-ground, ivy-hook, shortest-bridge, blind-maze, jumper-wires]

  shortest-paths:
    title: {en: Shortest paths, ko: 최단 경로}
    description:
      en: BFS from one start or from many, and then 0-1 BFS and Dijkstra.
      ko: 시작점이 하나이거나 여럿인 BFS에서 0-1 BFS와 다익스트라까지 다룹니다.
    problems: [maze-route, maze-cells, campsite-signs, king-route, knight-moves, ripening, weakest-signal, sunken-wreck,
               ripening-stack, show-the-route, drain-camera, mower-range, lava-tower, fire-escape, spilled-paint,
               playground-tag, cheapest-route, cave-toll, bramble-path, missing-boards, fewest-walls, octile-route,
               thawing-lake]

  search-with-state:
    title: {en: Search with state, ko: 상태 탐색}
    description:
      en: Search when a position alone does not say what you can do next.
      ko: 위치뿐 아니라 남은 횟수나 방향까지 상태로 두고 탐색합니다.
    problems: [left-luggage, ice-puck, rubber-boots, break-one-wall, bags-of-salt, few-jumps, pipe-elbows, tilt-maze]

  simulation:
    title: {en: Simulation, ko: 시뮬레이션}
    description:
      en: "Follow the rules exactly: moves, rotations, gravity and changes that happen at once."
      ko: 이동, 회전, 중력, 동시에 일어나는 변화를 규칙 그대로 구현합니다.
    problems: [plotter-lines, musical-chairs, sushi-belts, steam-cart, lettuce-tortoise, square-shipments, canal-locks,
               dissolving-sugar, etching-copper, splitting-sandbank, bursting-beads, levelling-tanks, copying-die,
               orchard-snake, workshop-dust, turntable-order, rising-wrestler, belt-pickers, merging-clay]

  backtracking:
    title: {en: Backtracking, ko: 백트래킹}
    description:
      en: Start with recursion. Then try every choice, and undo those that lead to no answer.
      ko: 재귀부터 시작해, 모든 경우를 시도하고 답이 될 수 없는 선택은 되돌립니다.
    problems: [chart-tiles, weaving-code, keypad-codes, string-of-lights, letter-beads, three-screens, hall-sockets,
               tasting-tour, mining-claim, quarantine, garden-valves, dry-lawn, trial-plots, patchwork-quilt,
               stamp-block]

  dynamic-programming:
    title: {en: Dynamic programming, ko: 동적 계획법}
    description:
      en: Build each cell's answer from the answers of other cells, starting with prefix sums.
      ko: 누적 합부터 시작해, 다른 칸의 답으로 각 칸의 답을 구합니다.
    problems: [shop-ledger, harvest-totals, stitch-patterns, beach-sweeper, ant-trails, crop-rotation, busker-spots,
               relay-towers, solar-roof, long-sledge, rising-melody, pressure-doors]

  functions:
    title: {en: Functions, ko: 함수 작성}
    description:
      en: Write a function and no input code, as on Programmers and LeetCode.
      ko: 프로그래머스와 LeetCode처럼 입출력 없이 함수만 작성합니다.
    problems: [bird-counts, wallpaper-patch, quiet-pitches, shorted-wires, spiral-mosaic, spiral-survey, rover-commands,
               pairing-socks, mould-patches, lashed-rafts, warehouse-robot, tulip-beds, carved-game, enclosed-ponds,
               forest-drone, passing-the-flame, rival-roosters, lighting-zones, silk-scarf, museum-tour]
