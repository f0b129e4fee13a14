# Pictures and explanations.

picture.blocks: '한 칸이 {0} 크기의 영역을 나타냅니다.'
picture.case: '케이스 {0}/{1}'
picture.close_up: '왼쪽 그림은 파란 테두리 안의 {0} 칸을 확대한 것입니다.'
picture.faults: '{0} 표시는 정답과 다른 칸입니다({1}칸).'
picture.goal: 도착점
picture.grid: 격자
picture.layer: '{0}, {1}층'
picture.miniature: '같은 모양을 {0} 크기로 줄인 그림'
picture.pixels: '픽셀 하나가 {0} 칸의 평균을 나타냅니다.'
picture.reference: '기준 풀이'
picture.some_figures: '그림 {1}개 중 {0}개만 표시합니다.'
picture.some_layers: '전체 {1}개 층 가운데 {0}개만 그렸습니다.'
picture.stars: 이 크기에서는 대괄호 대신 * 기호로 표시합니다.
picture.start: 출발점
picture.tenths: 이 크기에서는 숫자를 0부터 9까지로 줄여서 표시합니다.
picture.your_route: 내 경로

reasoning.best_route: 화살표는 최적 경로 중 하나입니다.
reasoning.broken: 표시된 칸은 부순 벽입니다.
reasoning.cells: 숫자는 출발점부터 센 칸의 수입니다.
reasoning.costs: 숫자는 그 칸까지 가는 최소 비용입니다.
reasoning.days: 숫자는 그 칸까지 퍼지는 데 걸리는 단계 수입니다.
reasoning.groups: 글자가 같은 칸들이 한 덩어리입니다.
reasoning.jumped: 표시된 칸은 점프해서 내려앉은 칸입니다.
reasoning.lengths: 숫자는 출발점에서의 거리입니다.
reasoning.moves: 숫자는 출발점에서부터의 이동 횟수입니다.
reasoning.never: 표시된 칸에는 끝까지 닿지 않습니다.
reasoning.no_route: 도착점에는 갈 수 없습니다.
reasoning.reached: 닿을 수 있는 칸에 출발점에서부터의 이동 횟수를 적었습니다.

direction.down: 아래쪽
direction.in_layers: '({0}, {1}, {2}) 방향'
direction.left: 왼쪽
direction.next_layer: 다음 층 쪽
direction.other: '({0}, {1}) 방향'
direction.previous_layer: 이전 층 쪽
direction.right: 오른쪽
direction.up: 위쪽

explain.cases_up_to: '최대 {1}인 케이스 {0}개'
explain.cells: 칸 수
explain.clue: '단서: {0}'
explain.dialogue: 대화 기록(< 읽은 것, > 쓴 것)
explain.endless: '이렇게 작은 입력에서도 제한을 넘습니다. 끝나지 않는 반복문이나 같은 칸을 계속 다시 방문하는 곳이 있는지 찾아보세요.'
explain.graded_otherwise: '채점은 다른 실패에서 먼저 멈춥니다: {1}에서 {0}.'
explain.hole: '문제의 테스트 {0}개는 모두 통과하므로 테스트가 이 실수를 잡아내지 못합니다. 이 입력을 출제자에게 보내세요.'
explain.is_the_solution: '풀이 파일과 같은 파일입니다. 다른 파일 이름을 지정하세요'
explain.likely: '짐작되는 실수: {0}'
explain.needs_size: '큰 입력에서만 발생({0}부터)'
explain.no_likeness: '알려진 실수 가운데 뚜렷이 일치하는 것이 없습니다. 이 입력으로 코드를 한 줄씩 따라가 보세요.'
explain.no_likeness_large: '틀리는 작은 입력은 찾지 못했습니다. 이 입력으로 실행해 보고, 배열의 크기와 수의 범위를 확인하세요.'
explain.no_place: 파일을 쓸 수 없습니다. 폴더이거나, 상위 폴더가 없습니다
explain.none_found: '반례를 찾으려고 새로 만든 입력 {0}개도 모두 통과했습니다.'
explain.nothing_to_write: 틀리는 입력이 없어 저장하지 않았습니다
explain.out_of_time: '설명을 마치기 전에 시간이 다 되었습니다. 더 작은 반례나 들어맞는 실수가 있을 수 있습니다. --budget을 늘리면 더 오래 찾습니다.'
explain.saved: '입력이 너무 길어 파일에만 저장했습니다: {0}'
explain.size: 크기
explain.smallest_input: '찾아낸 가장 작은 반례: {0}'
explain.whole_test: '틀리는 테스트: {0}'
explain.smallest_test: '틀리는 가장 작은 테스트: {0}바이트'
explain.too_costly: '이 큰 입력에서 제한을 넘습니다. 입력이 커질 때 시간, 메모리, 출력이 얼마나 늘어나는지 확인하세요.'
explain.too_long: 입력이 너무 길어 생략했습니다. --save FILE 옵션으로 저장할 수 있습니다.
explain.unfinished: '탐색을 마치기 전에 시간이 다 되었습니다. --budget을 늘리면 더 오래 찾습니다.'
explain.unsteady: '같은 입력인데도 실행할 때마다 결과가 다릅니다:'
explain.unsteady_hint: 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 난수, 스레드를 살펴보세요.
explain.unsteady_input: '실행할 때마다 결과가 다름({0})'

likeness.as_if: '{0} 것처럼 답합니다. {1}'
likeness.known: '이 실수를 한 알려진 풀이와 똑같이 답합니다. {0}'
likeness.several: '같은 답을 내는 실수가 여럿입니다: {0}.'
likeness.tally: '틀린 입력 {1}개 가운데 {0}개가 들어맞습니다.'

pattern.always: '시도한 입력 {0}개에서 모두 틀립니다. 입력을 읽는 부분과 답을 출력하는 부분을 확인하세요.'
pattern.extra_output: 정답은 들어 있지만 다른 출력이 섞여 있습니다. 안내 문구나 디버깅 출력을 지우세요.
pattern.nearly: 틀린 답이 모두 정답과 0.5% 이내로 가깝습니다.
pattern.no_output: 틀릴 때마다 아무것도 출력하지 않습니다.
pattern.no_repeats: 수는 맞지만 같은 수를 한 번만 출력합니다.
pattern.only_impossible: 불가능하다고 답해야 하는 입력에서만 틀립니다.
pattern.only_oblong: 시도한 정사각형 격자는 모두 통과합니다.
pattern.only_start_is_goal: 출발점이 곧 도착점인 입력에서만 틀립니다.
pattern.only_together: 각 케이스를 따로 실행하면 모두 맞습니다.
pattern.opens_a_file: 파일을 여는 부분을 고치기 전에는 탐색이 맞는지 알 수 없습니다.
pattern.reordered: 수는 맞지만 순서가 다릅니다.
pattern.spelling: 띄어쓰기나 대소문자만 정답과 다릅니다.
pattern.too_large_by: '틀릴 때마다 답이 정답보다 {0}만큼 큽니다.'
pattern.too_small_by: '틀릴 때마다 답이 정답보다 {0}만큼 작습니다.'
pattern.waits: 모든 입력에서 프로그램과 채점기가 서로를 기다립니다.
pattern.wraps: '정수 오버플로가 난 것처럼 정답에서 상위 비트가 잘린 값을 출력합니다.'

progress.comparing: 알려진 실수와 비교하는 중
progress.fixing: 고칠 방법을 찾는 중
progress.confirming: 다시 확인하는 중
progress.grading: '채점 중 {0}/{1}: {2}'
progress.line: '{0} · {1}회 실행 · {2}/{3}초'
progress.searching: 틀리는 입력을 찾는 중
progress.shrinking: '줄이는 중: {0}에서 틀림'

size.capped: '답이 어떤 값({0})을 넘는 순간부터 틀리고, 격자가 더 커도 답이 작으면 맞습니다.'
size.cut_down: 틀린 테스트를 작게 잘라 가며 실행했습니다.
size.estimate: '이 추세라면 약 {0}칸에서 제한에 이릅니다.'
size.explodes: '{1}칸뿐인데 메모리 사용량이 {0}에 이르고, 크기가 커질수록 시간이 매우 빠르게 늘어납니다.'
size.family: '"{0}" 모양의 격자를 여러 크기로 실행했습니다.'
size.follows: '크기가 같은 격자 {0}개에서 실행 시간이 {1}에 따라 늘어납니다.'
size.follows_frontier: 큐의 길이
size.follows_sources: 시작점의 수
size.follows_steps: 단계의 수
size.follows_walls: 벽의 수
size.growth: '칸이 {0}배가 되자 시간은 {1}배가 되었습니다.'
size.growth_at_least: '칸이 {0}배가 되자 시간은 적어도 {1}배가 되었습니다.'
size.is_linear: 탐색 한 번에 걸맞은 증가이므로, 입출력이나 자료 구조가 느리지 않은지 살펴보세요.
size.overruns: 작은 격자에서는 맞지만, 큰 격자에서는 외길뿐이어도 배열 범위를 벗어납니다.
size.range: '{0}에서는 통과하고 {1}에서는 실패합니다.'
size.should_be_linear: 각 칸을 한 번씩만 방문한다면 시간은 칸 수만큼만 늘어납니다.
size.too_deep: 작은 격자에서는 맞지만, 큰 격자에서는 재귀 깊이 제한을 넘습니다.

variant.before_first: '첫 {0}보다 앞쪽까지 나가는'
variant.both_lines: 행이나 열
variant.column: 열
variant.corners_both: 양옆이 모두 벽일 때만 대각선을 막는
variant.corners_either: 한쪽만 벽이어도 대각선을 막는
variant.corners_free: 벽이 대각선을 전혀 막지 않는
variant.counts_cells: 이동 횟수 대신 칸 수를 세는
variant.counts_day_zero: 처음 상태도 한 단계로 세는
variant.counts_moves: 칸 수 대신 이동 횟수를 세는
variant.counts_twice: 같은 칸을 큐에 들어갈 때마다 세는
variant.depth_first: 깊이 우선으로 처음 찾은 경로를 쓰는
variant.diagonals: 대각선으로도 움직이는
variant.from_corner: 항상 왼쪽 위에서 출발하는
variant.idle_is_impossible: 퍼질 곳이 없으면 불가능하다고 보는
variant.negative_index: 인덱스 -1로 반대쪽 끝에 넘어가는
variant.never_moves: '{0} 이동을 하지 않는'
variant.next_row: 행의 끝에서 다음 행으로 이어지는
variant.no_bounds: 범위를 전혀 확인하지 않는
variant.no_diagonals: 대각선으로는 움직이지 않는
variant.one_fewer: 허용 횟수가 하나 모자란
variant.one_more: 허용 횟수가 하나 많은
variant.one_source: 시작점 하나에서만 퍼지는
variant.past_last: '마지막 {0} 너머까지 나가는'
variant.row: 행
variant.shared_visited: 어떤 칸에 먼저 온 방문이 나중 방문을 모두 막는
variant.skips_first: '첫 {0}에는 들어가지 않는'
variant.skips_first_cell: 출발점을 세지 않는
variant.skips_last: '마지막 {0}에는 들어가지 않는'
variant.sources_in_turn: 시작점마다 차례로 따로 퍼지는
variant.start_again: 출발점을 새 칸처럼 다시 방문하는
variant.start_free: 첫 칸의 비용을 내지 않는
variant.start_is_no_goal: 출발점이 도착점일 수 없다고 보는
variant.start_paid: 첫 칸의 비용도 내는
variant.swapped_bounds: 행을 너비와, 열을 높이와 비교하는
variant.swapped_coordinates: 좌표의 행과 열을 거꾸로 읽는
variant.swapped_sides: 높이와 너비를 거꾸로 읽는
variant.unweighted: 비용과 상관없이 이동이 가장 적은 경로를 고르는
