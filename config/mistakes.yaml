# The mistakes that `explain` can name. A known-wrong solution under submissions/ is named after its mistake.
# A workspace's own config/mistakes.yaml can add mistakes or change their text.
# A mistake can be named in any problem, so its text mentions a goal or a route only if the mistake itself needs one.
format: 1

mistakes:
  no-bounds-check:
    what: {en: Moving outside the grid, ko: 격자 밖으로 나감}
    hint:
      en: Check that a cell is inside the grid before you read it. In Python, index -1 is not an error; it reads the opposite edge.
      ko: 칸을 읽기 전에 격자 안인지 먼저 확인하세요. 파이썬에서 인덱스 -1은 오류가 아니라 반대쪽 끝입니다.
  row-wrap:
    what: {en: Moving from the end of one row into the next, ko: 행의 끝에서 다음 행으로 넘어감}
    hint:
      en: With a one-dimensional index, the cell after the end of a row is the start of the next row. Check the column as well as the index.
      ko: 1차원 인덱스에서는 행의 끝 다음 칸이 다음 행의 처음입니다. 인덱스뿐 아니라 열 번호도 확인하세요.
  mark-on-pop:
    what: {en: Marking a cell only when it leaves the queue, ko: 큐에서 꺼낼 때에야 방문 표시를 함}
    hint:
      en: The same cell is added to the queue many times, so it is handled many times and the queue grows very fast. Mark a cell as visited when you push it.
      ko: 같은 칸이 큐에 여러 번 들어가 여러 번 처리되고, 큐도 매우 빠르게 커집니다. 큐에 넣을 때 방문 표시를 하세요.
  swapped-axes:
    what: {en: Confusing rows with columns, ko: 행과 열을 혼동함}
    hint:
      en: Check in the statement whether rows or columns come first, and try a grid that is not square.
      ko: 입력에서 행과 열 중 무엇이 먼저 주어지는지 다시 읽고, 정사각형이 아닌 격자로 시험해 보세요.
  corner-cutting:
    what: {en: The wrong rule for a diagonal between walls, ko: 벽 사이를 지나는 대각선 이동 규칙이 틀림}
    hint:
      en: A diagonal move passes between two other cells. Check in the statement whether one wall there blocks the move, or only two walls do.
      ko: 대각선 이동은 다른 두 칸 사이를 지납니다. 그중 하나만 벽이어도 막히는지, 둘 다 벽이어야 막히는지 다시 읽어 보세요.
  unvisited-is-zero:
    what: {en: One value for both a real result and "not visited", ko: 실제 값과 미방문 표시에 같은 값을 씀}
    hint:
      en: The value of a visited cell can be 0, and -1 is less than any cost. Mark unvisited cells with a value that a visited cell cannot have.
      ko: 방문한 칸의 값도 0일 수 있고, -1은 어떤 비용보다도 작습니다. 실제 값과 헷갈릴 수 없는 값으로 미방문을 표시하세요.
  cells-or-moves:
    what: {en: Confusing the number of cells with the number of moves, ko: 칸 수와 이동 횟수를 혼동함}
    hint:
      en: A count of cells includes the first cell, and a count of moves or steps starts at 0. Check which of the two the statement asks for.
      ko: 칸 수에는 첫 칸도 들어가고, 이동 횟수나 단계 수는 0부터 셉니다. 어느 쪽을 묻는지 다시 읽어 보세요.
  fixed-start:
    what: {en: Always starting from the same cell, ko: 항상 같은 칸에서 탐색을 시작함}
    hint:
      en: Each search must begin at its own start cell, not at the top left corner.
      ko: 탐색은 왼쪽 위 칸이 아니라 그 탐색의 출발점에서 시작해야 합니다.
  one-source-at-a-time:
    what: {en: Spreading from one source at a time, ko: 시작점을 하나씩 따로 퍼뜨림}
    hint:
      en: All sources spread at the same time. Put all of them in the queue before the search begins.
      ko: 모든 시작점은 동시에 퍼집니다. 탐색을 시작하기 전에 시작점을 전부 큐에 넣으세요.
  shared-visited:
    what: {en: One visited array for several states, ko: 여러 상태가 방문 배열 하나를 함께 씀}
    hint:
      en: It can be better to reach a cell later but in another state, such as with more of something left. Include that state in what you mark as visited.
      ko: 늦게 도착하더라도 남은 기회가 많은 것처럼 상태가 다른 쪽이 유리할 수 있습니다. 그 상태도 방문 표시에 포함하세요.
  missing-direction:
    what: {en: A direction is missing, ko: 빠진 이동 방향이 있음}
    hint:
      en: The search must try every move that the statement allows, including those that lead up or left. Check your table of moves.
      ko: 위쪽이나 왼쪽을 포함해 문제에서 허용하는 모든 방향을 살펴야 합니다. 이동 방향 배열을 확인하세요.
  wrong-neighbours:
    what: {en: The wrong set of neighbours, ko: 이웃의 기준이 틀림}
    hint:
      en: Check in the statement whether cells that touch only at a corner count as neighbours.
      ko: 꼭짓점에서만 닿는 칸도 이웃으로 치는지 다시 읽어 보세요.
  goal-on-push:
    what: {en: Testing for the goal only when pushing, ko: 큐에 넣을 때만 도착을 확인함}
    hint:
      en: The start may also be the goal. No move pushes the start, so check it separately.
      ko: 출발점은 이동으로 큐에 들어가지 않는데, 출발점이 곧 도착점일 수 있습니다.
  depth-first-distance:
    what: {en: Taking the first route found as the shortest, ko: 처음 찾은 경로를 최단 경로로 여김}
    hint:
      en: Depth-first search finds a route, but not always the shortest one. Use breadth-first search with a queue.
      ko: 깊이 우선 탐색이 찾는 경로는 최단 경로가 아닐 수 있습니다. 큐를 쓰세요.
  unweighted-search:
    what: {en: Breadth-first search on moves of different costs, ko: 비용이 다른 이동에 너비 우선 탐색을 씀}
    hint:
      en: A longer route can be cheaper. Always extend the cheapest cell so far, as Dijkstra's algorithm does.
      ko: 더 긴 경로의 비용이 더 작을 수 있습니다. 다익스트라 알고리즘처럼 지금까지 비용이 가장 작은 칸부터 확장하세요.
  missing-unreachable:
    what: {en: Forgetting the impossible case, ko: 불가능한 경우를 빠뜨림}
    hint:
      en: There may be no answer, for example if a cell cannot be reached. Check in the statement what to print in that case.
      ko: 닿을 수 없는 칸이 있을 때처럼 답이 없는 경우가 있습니다. 그때 무엇을 출력하는지 다시 읽어 보세요.
  stale-state:
    what: {en: Keeping state from an earlier case or search, ko: 이전 케이스나 탐색의 상태가 남음}
    hint:
      en: Reset every array, queue and counter each time, including the parts that an earlier, larger case used.
      ko: 매번 배열, 큐, 카운터를 모두 초기화하세요. 앞에서 더 크게 쓴 부분까지 지워야 합니다.
  not-undone:
    what: {en: A choice is not undone when the search returns, ko: 탐색에서 돌아올 때 선택을 되돌리지 않음}
    hint:
      en: In backtracking, undo every mark and every change after the recursive call, so that the next choice starts from the same state.
      ko: 백트래킹에서는 재귀 호출이 끝나면 표시하거나 바꾼 것을 모두 되돌려야 다음 선택이 같은 상태에서 시작합니다.
  no-pruning:
    what: {en: Checking the rules only after the last choice, ko: 끝까지 고른 뒤에야 조건을 확인함}
    hint:
      en: Check each choice when you make it, and go back as soon as it breaks a rule.
      ko: 하나를 고를 때마다 조건을 확인하고, 어긋나면 바로 되돌아가세요.
  every-order:
    what: {en: Trying the same choice in every order, ko: 같은 조합을 순서만 바꿔 반복함}
    hint:
      en: If the order of the chosen items does not matter, take each item only from those after the last one taken.
      ko: 고르는 순서가 상관없다면 마지막에 고른 것보다 뒤에 있는 것만 후보로 삼으세요.
  unsorted-output:
    what: {en: The output is not in the required order, ko: 출력 순서가 틀림}
    hint:
      en: Sort the numbers as numbers, not as text, and keep duplicates.
      ko: 문자열이 아니라 수로 정렬하고, 같은 값도 빼지 말고 모두 출력하세요.
  small-integer:
    what: {en: A number type or an infinity that is too small, ko: 자료형이나 무한대 값이 너무 작음}
    hint:
      en: The answer can be much larger than any number in the input. Calculate the largest possible answer, and choose a number type and an infinity that are larger.
      ko: 답은 입력에 나오는 어떤 수보다도 훨씬 클 수 있습니다. 가능한 가장 큰 답을 계산해 자료형과 무한대 값을 그보다 넉넉하게 잡으세요.
  recursion-limit:
    what: {en: Python's recursion limit, ko: 파이썬의 재귀 깊이 제한}
    hint:
      en: Python allows 1,000 nested calls by default. Raise the limit with sys.setrecursionlimit, or use an explicit stack.
      ko: 파이썬의 기본 재귀 깊이는 1,000입니다. sys.setrecursionlimit으로 늘리거나 스택을 직접 쓰세요.
  slow-queue:
    what: {en: Removing items from the queue is slow, ko: 꺼내는 데 오래 걸리는 큐}
    hint:
      en: Removing the first item of a list moves all the other items. Use collections.deque or another queue type.
      ko: 리스트의 첫 원소를 빼면 나머지를 모두 옮깁니다. collections.deque 같은 큐 자료형을 쓰세요.
  copied-route:
    what: {en: Copying the whole route at every step, ko: 한 칸 갈 때마다 경로 전체를 복사함}
    hint:
      en: A route can cover much of the grid. Store only the last move for each cell, and follow those moves backwards after the search.
      ko: 경로는 격자의 대부분을 지날 수 있습니다. 칸마다 마지막 이동만 저장해 두고, 탐색이 끝난 뒤 거슬러 올라가세요.
  rescan-each-step:
    what: {en: Scanning the whole grid at every step, ko: 매 단계마다 격자 전체를 훑음}
    hint:
      en: There can be as many steps as cells. Keep the cells that have just changed, and look only around those.
      ko: 단계 수는 칸 수만큼 많을 수 있습니다. 방금 바뀐 칸만 모아 두고 그 주변만 살펴보세요.
  search-per-wall:
    what: {en: A separate search for each wall, ko: 벽마다 탐색을 따로 함}
    hint:
      en: The time then grows with the square of the number of cells. Search once, and store in each state whether a wall has been broken.
      ko: 칸 수의 제곱만큼 걸립니다. 벽을 부쉈는지를 상태로 들고 한 번만 탐색하세요.
  search-per-target:
    what: {en: A separate search for each target, ko: 목표마다 탐색을 따로 함}
    hint:
      en: One breadth-first search gives the distance from its start to every cell. Search once from the cell that the routes share, and look up each target.
      ko: 너비 우선 탐색 한 번이면 출발점에서 모든 칸까지의 거리를 알 수 있습니다. 경로들이 공유하는 칸에서 한 번만 탐색하고, 목표마다 그 결과를 읽으세요.
  wrong-budget:
    what: {en: A limit that is off by one, ko: 횟수 제한이 하나 어긋남}
    hint:
      en: Try a case that needs exactly the allowed number, and a case that needs one more.
      ko: 허용된 횟수를 정확히 다 써야 하는 경우와 한 번 더 필요한 경우를 시험해 보세요.
  start-cost:
    what: {en: The cost of the first cell is handled wrongly, ko: 첫 칸의 비용 처리가 틀림}
    hint:
      en: Check in the statement whether the cost of the start cell counts.
      ko: 출발점의 비용도 내는지 다시 읽어 보세요.
  greedy-search:
    what: {en: Always moving to the cell that looks best, ko: 가장 좋아 보이는 칸으로만 그리디하게 이동함}
    hint:
      en: The cell that looks nearest or best now can lead to a dead end or a long detour.
      ko: 지금 가장 가깝거나 좋아 보이는 칸이 막다른 길이나 먼 우회로로 이어질 수 있습니다.
  wrong-order:
    what: {en: Events happen in the wrong order, ko: 일이 일어나는 순서가 틀림}
    hint:
      en: Check in the statement what moves first within one step, and what happens at the same time.
      ko: 한 단계 안에서 무엇이 먼저 움직이고 무엇이 동시에 일어나는지 다시 읽어 보세요.
  empty-case:
    what: {en: Forgetting that there may be nothing to do, ko: 아무것도 없는 경우를 빠뜨림}
    hint:
      en: Try an input that contains nothing to find, or one that is already solved at the start.
      ko: 찾는 대상이 하나도 없는 입력이나 처음부터 끝나 있는 입력을 시험해 보세요.
  low-precision:
    what: {en: Too few digits, ko: 정밀도 부족}
    hint:
      en: Compute with double, do not round any value before the end, and print at least eight digits after the decimal point.
      ko: double로 계산하고, 중간 값은 어림하지 말고, 소수점 아래 여덟 자리 이상 출력하세요.
  short-queue:
    what: {en: An array or queue that is too short, ko: 배열이나 큐의 크기가 모자람}
    hint:
      en: Make every array large enough for the largest input. A queue that never reuses its elements needs one element for every push.
      ko: 모든 배열은 가장 큰 입력에 맞춰 잡으세요. 자리를 재사용하지 않는 큐에는 넣는 횟수만큼 자리가 필요합니다.
  misread-rule:
    what: {en: A rule of the statement is missed, ko: 문제의 조건을 놓침}
    hint:
      en: Solve the failing input by hand, and compare each step with the statement.
      ko: 틀린 입력을 직접 풀어 보면서 단계마다 지문과 비교해 보세요.
  no-flush:
    what: {en: Not flushing the output, ko: 출력을 flush하지 않음}
    hint:
      en: The judge cannot reply until it receives your output. Flush the output after every line.
      ko: 채점기는 받지 못한 출력에 답할 수 없습니다. 한 줄을 출력할 때마다 flush하세요.
  in-place-update:
    what: {en: Reading a value that this step has already changed, ko: 같은 단계에서 이미 바꾼 값을 다시 읽음}
    hint:
      en: When several things change at the same time, compute all the new values from the old ones. Write them to a copy.
      ko: 여러 값이 동시에 바뀔 때는 새 값을 모두 이전 값으로 계산해야 합니다. 결과는 복사본에 적으세요.
  range-ends:
    what: {en: A range that is off by one, ko: 범위의 끝이 하나 어긋남}
    hint:
      en: Check in the statement whether each end of a range is included, and whether positions count from 0 or from 1.
      ko: 범위의 양 끝이 포함되는지, 위치를 0부터 세는지 1부터 세는지 다시 읽어 보세요.
  counted-twice:
    what: {en: An overlap is counted twice, ko: 겹치는 부분을 두 번 계산함}
    hint:
      en: The part above a rectangle and the part to its left overlap. If you subtract both, add their overlap back once.
      ko: 직사각형의 위쪽 부분과 왼쪽 부분은 서로 겹칩니다. 둘 다 뺐다면 겹치는 부분을 한 번 다시 더하세요.
  sum-each-query:
    what: {en: Adding up the cells again for every query, ko: 질의마다 칸을 일일이 다시 더함}
    hint:
      en: One query can cover the whole grid. Compute prefix sums once, and answer each query from four of them.
      ko: 질의 하나가 격자 전체를 덮을 수 있습니다. 누적 합을 한 번만 구해 두고, 그중 네 값으로 각 질의에 답하세요.
  no-memo:
    what: {en: Solving the same subproblem again and again, ko: 같은 부분 문제를 거듭 계산함}
    hint:
      en: Different choices lead to the same state, and what follows does not depend on those choices. Compute each state's result once, and store it in a table.
      ko: 서로 다른 선택이 같은 상태에 이르고, 그 뒤의 결과는 앞의 선택과 상관없습니다. 상태마다 결과를 한 번만 구해 표에 저장하세요.
  zero-as-unknown:
    what: {en: A stored result of 0 is taken as "not computed", ko: 저장된 결과 0을 아직 계산하지 않은 것으로 여김}
    hint:
      en: A state whose result is 0 is then computed again on every visit. Fill the table with a value that cannot be a result, such as -1.
      ko: 결과가 0인 상태는 방문할 때마다 다시 계산하게 됩니다. 표를 -1처럼 결과가 될 수 없는 값으로 채워 두세요.
  base-case:
    what: {en: The first entries of a table are handled wrongly, ko: 표의 초깃값 처리가 틀림}
    hint:
      en: The first row and column follow the statement's rules too. Try an input with only one row, and one with only one column.
      ko: 첫 행과 첫 열에도 문제의 규칙이 똑같이 적용됩니다. 행이 하나뿐인 입력과 열이 하나뿐인 입력을 시험해 보세요.
  greedy-choice:
    what: {en: Always taking the choice that is best now, ko: 당장 가장 좋은 것만 그리디하게 고름}
    hint:
      en: The best choice now can rule out better ones later. Keep the best total for each possible last choice.
      ko: 지금 가장 좋은 선택이 나중의 더 좋은 선택을 막을 수 있습니다. 마지막 선택이 무엇인지에 따라 최적의 합을 따로 저장하세요.
  missing-modulo:
    what: {en: The remainder is not taken, ko: 나머지를 구하지 않음}
    hint:
      en: The statement asks for a remainder. Take it after every addition, so that no number overflows, and also for the final answer.
      ko: 답은 나머지로 구해야 합니다. 수가 넘치지 않도록 더할 때마다 나머지를 구하고, 마지막 답에도 잊지 마세요.
  check-each-square:
    what: {en: Checking every square cell by cell, ko: 정사각형마다 칸을 일일이 확인함}
    hint:
      en: The same cells are checked for many squares. Get the largest square that ends at a cell from those that end at its neighbours.
      ko: 같은 칸을 여러 정사각형에서 거듭 확인하게 됩니다. 한 칸에서 끝나는 가장 큰 정사각형을 이웃한 칸의 결과로부터 구하세요.
  shared-rows:
    what: {en: All rows of a table are the same list, ko: 모든 행이 같은 리스트를 가리킴}
    hint:
      en: In Python, [[0] * M] * N repeats one list, so a change to one row changes them all. Make a new list for each row.
      ko: 파이썬의 [[0] * M] * N은 리스트 하나를 N번 가리키므로, 한 행을 바꾸면 모든 행이 바뀝니다. 행마다 리스트를 새로 만드세요.
