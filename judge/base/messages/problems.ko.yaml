# Specs, inputs, statements, checkers, and verifying a problem.

catalogue.duplicate: '"{0}" 이름을 {1} 문제도 쓰고 있습니다'
catalogue.unknown: 알 수 없는 문제 "{0}"

package.bad_id: '문제 ID로 쓸 수 없습니다: "{0}". {1}자 이하의 영문자, 숫자, -, _ 기호만 쓸 수 있습니다'
package.file_twice: '같은 이름이 두 번 나옵니다'
package.long_name: '이름이 {0}바이트보다 깁니다'
package.one_spec: '압축 파일에는 problem.yaml이 정확히 하나 있어야 하는데 {0}개입니다'
package.rename_folder: '폴더 이름을 바꾸세요'

expression.a_value: 수 또는 이름
expression.an_operator: 연산자
expression.arithmetic: '오버플로가 나거나 0으로 나누는 식입니다: "{0}"'
expression.connected_usage: connected에는 지점 두 개와 역할 하나 이상을 차례로 씁니다
expression.covered_usage: covered에는 `at`이 있는 목록의 이름 하나를 씁니다
expression.ends_early: '식이 중간에 끝납니다: "{0}". 더 필요한 것: {1}. [ ] 또는 { } 안에서 쉼표가 든 식은 따옴표로 감싸야 합니다'
expression.no_grid_here: 여기서는 {0}(…) 함수를 쓸 수 없습니다. min, max, abs만 쓸 수 있습니다
expression.no_value: 이 시점에는 아직 {0} 값이 없습니다
expression.too_long: 식이 {0}자를 넘습니다
expression.unexpected: '식 "{0}"의 "{2}" 자리에 필요한 것: {1}'
expression.unknown_function: 알 수 없는 함수 "{0}"
expression.unknown_name: 알 수 없는 이름 "{0}"

spec.an_interval: '{0} 범위 안의 수 또는 LOW..HIGH'
spec.bad_axes: row와 col을 한 번씩 써야 합니다(층이 있으면 layer도)
spec.bad_cells: '기호와 역할의 맵이나 a..z, 1..6 같은 알파벳 또는 수의 범위가 필요합니다'
spec.bad_input: '올바른 입력이 아닙니다(입력의 {0}번째 줄 {1}번째 글자): {2}'
spec.bad_name: '이름으로 쓸 수 없습니다: "{0}". 영문자로 시작하고 영문자, 숫자, _만 쓰세요. and, or, not, answer는 예약어입니다'
spec.bad_separator: 'separator에는 "" 또는 " "만 쓸 수 있습니다'
spec.bad_symbol: '칸 기호로 쓸 수 없습니다: "{0}". 눈에 보이는 ASCII 문자여야 하고, 구분자가 없으면 한 글자여야 합니다'
spec.bad_tolerance: '실수 답에는 0과 1 사이의 허용 오차가 필요합니다. 예: `checker: {use: tolerance, within: 1e-6}`'
spec.border_needs_room: 테두리가 있는 격자는 행과 열이 3 이상이어야 합니다
spec.empty_list: 비어 있으면 안 됩니다
spec.empty_range: '빈 범위입니다: {0}'
spec.grid_too_large: 격자의 칸 수가 제한({0}개)을 넘을 수 있습니다 (judge.yaml의 `grid_cells`)
spec.legend_clash: '변수와 역할의 이름이 모두 "{0}"입니다. 이 설명이 둘 다에 쓰이므로 하나의 이름을 바꾸세요'
spec.long_run: '범위 하나에는 칸 기호를 {0}개까지 쓸 수 있습니다. 더 필요하면 `cells` 대신 `values`를 쓰세요'
spec.needs_format: 입력이 raw인 문제에서는 "{0}" 키를 쓸 수 없습니다
spec.never_read: '{0} 변수가 입력의 어느 줄에도 없습니다'
spec.no_kind: '이 항목의 종류를 정하는 키가 없습니다'
spec.no_points: 배점이 있는 서브태스크가 하나는 있어야 합니다
spec.no_subtasks: '이 문제에는 `subtasks`가 없습니다'
spec.not_read_yet: '{0} 변수는 입력에서 이보다 앞 줄에 있어야 합니다'
spec.one_cell: 범위가 아니라 칸 종류 하나가 필요합니다
spec.one_grid: '`sparse`, `board` 항목은 입력의 첫 격자로만 쓸 수 있습니다'
spec.one_of_keys: '다음 키 중 정확히 하나가 필요합니다: {0}'
spec.repeated: '두 번 쓰였습니다: "{0}"'
spec.route_checker: '`checker: route`는 `route` 키가 있는 shortest_path와 함께 써야 하며 `output`과는 함께 쓸 수 없습니다'
spec.run_is_word: '테스트 계획 버전 1에서는 "{0}" 기호가 한 단어로 테스트에 들어갑니다. --update-lock --new-plan을 쓰면 범위로 읽습니다'
spec.sample_disagrees: '예제 출력이 기준 풀이의 답과 다릅니다: {0}'
spec.several_cells: '"{0}" 기호는 한 단어로 그대로 출력됩니다. 범위는 1..6이나 a..f처럼 쓰고, 그 밖의 칸은 키를 따로 쓰세요. 한 단어가 맞다면 예제에 넣으세요'
spec.share_a_role: '역할을 함께 쓸 수 있는 것은 `a..f: key`처럼 연속된 글자나 수뿐입니다'
spec.side_bounds: '{0} 변수는 격자의 변 길이이므로 범위가 1..{1} 안에 있어야 합니다'
spec.undeclared: vars에도 없고 지점의 좌표도 아닌 이름 "{0}"
spec.unknown_role: 알 수 없는 역할 "{0}"

reference.a_reference: '{use: 이름, …}, {file: 프로그램} 또는 none'
reference.bad_offset: 이동량은 0이거나 중복될 수 없습니다
reference.bad_output: output에는 {answer}가 있어야 하고, 중괄호에는 그 밖에 {case}만 쓸 수 있습니다
reference.corners: '`corners`(allowed, barred_by_both, barred_by_either)는 king 이동에만 쓰며, king 이동에는 꼭 필요합니다'
reference.needs_dense: flood_fill은 격자를 출력하므로 입력에 `grid`가 있어야 합니다
reference.negative_cost: 들어갈 수 있는 칸의 비용은 음수일 수 없습니다
reference.none: 이 문제에는 기준 풀이가 없어서, 주어진 테스트의 답만 알 수 있습니다
reference.not_one_cell: 정확히 한 칸이어야 하는데 {0}칸인 입력이 있습니다. `markers`로 개수를 제한하세요
reference.offset_size: 이동량은 수 {0}개의 목록입니다
reference.one_extra: 'break, jump, `count: length`는 함께 쓸 수 없고, route는 그중 break와만 함께 쓸 수 있습니다'
reference.one_way: 연결 요소를 구하려면 모든 이동에 반대 방향 이동이 있어야 합니다
reference.one_word: '`checker: route`에서는 길이 자리에 출력되므로 한 단어여야 합니다'
reference.output_unused: '`output`은 내장 기준 풀이에만 씁니다. 프로그램은 답을 직접 출력합니다'
reference.route_letters: 이동마다 하나씩, 서로 다른 글자 {0}개가 필요합니다
reference.unknown_place: 지점도 역할도 아닌 이름 "{0}"

test.bad_generated: '{0}: 올바르지 않은 입력을 출력했습니다({1}번째 줄 {2}번째 글자): {3}'
test.bad_size: '크기로 읽을 수 없습니다: "{0}". min, max, row, column, any 중 하나를 쓰거나 8x8, 5..9xmax처럼 변마다 길이를 쓰세요'
test.checker_not_comparison: '테스트별 비교 방식은 그 방식과 문제의 checker가 모두 `tokens`, `lines`, `tolerance` 중 하나일 때만 쓸 수 있습니다'
test.checker_not_program: '`arguments`는 체커 프로그램이나 인터랙터에 주는 값인데, 이 문제에는 둘 다 없습니다'
test.default_refused: '기본 테스트가 이 문제에 맞지 않으니 `tests`를 직접 적으세요: {0}'
test.empty_folder: '"{0}"에 NAME.in 파일이 없습니다'
test.empty_subtask: '"{0}" 서브태스크에 속하는 테스트가 없습니다'
test.follows_from_grid: '{0} 값은 격자에서 정해지므로 고를 수 없습니다. `size`나 `density`를 쓰세요'
test.gave_up: '"{0}" 테스트를 {1}번 시도했지만 만들지 못했습니다. 마지막 시도: {2}'
test.graded: '`{0}`에는 그릴 칸 종류가 필요하며 `connect`와 `plug`는 쓸 수 없습니다'
test.in_no_subtask: '{0} 테스트가 어느 서브태스크에도 속하지 않습니다'
test.needs_answer: '테스트 {0}의 답 파일이 없고, 답을 만들 기준 풀이도 없습니다'
test.rival_files: '한 테스트의 파일이 둘입니다: {0}, {1}. 하나를 지우거나 이름을 바꾸세요'
test.no_default: 'raw 입력에는 기본 테스트가 없습니다. `tests`에 직접 적으세요'
test.no_free_points: 좌표가 입력으로 주어지는 지점이 없는 문제입니다
test.no_terrain: '어느 칸이 열린 칸이고 막힌 칸인지 알아야 합니다. `terrain: {open: 역할, blocked: 역할}`을 넣으세요'
test.none: 테스트가 하나도 없습니다
test.none_so_small: '{0}칸 이하인 올바른 입력이 없습니다'
test.not_a_map: '"{0}" 키에는 맵이 아니라 값이나 목록을 씁니다'
test.not_square: '크기 {0}: 둘 다 {1}인 변의 길이가 서로 다릅니다'
test.outside_subtask: '{0} 테스트가 "{1}" 서브태스크의 제한에 맞지 않습니다'
test.size_outside: 크기({0})가 문제의 범위({1})를 벗어납니다
test.too_exhaustive: 살펴볼 격자가 {0}개를 넘습니다. max_cells를 줄이거나 `with`로 칸 종류를 줄이세요
test.too_many: 테스트 수가 제한({0}개)을 넘습니다 (judge.yaml의 `tests`)
test.unknown_family: 알 수 없는 패밀리 "{0}"
test.unwanted: '"{0}" 조건이 맞지 않았습니다'
test.unwanted_answer: '답({1})이 "{0}" 조건에 맞지 않았습니다'

tool.compile_error: "{0} 파일이 컴파일되지 않습니다:\n{1}{2}"
tool.exit_status: 종료 코드 {0}
tool.failed: '문제의 프로그램({0})이 실패했습니다: {1}'
tool.gives_scores: '문제의 프로그램({0})이 테스트마다 점수를 매기는데, 이 방식은 지원하지 않습니다'
tool.hides_result: '문제의 프로그램({0})은 부분 정답을 낼 수 있는데, `arguments`가 있으면 testlib에서 부분 정답 여부를 알려 주지 않습니다. `arguments`를 지우세요'
tool.memory: 메모리를 너무 많이 썼습니다
tool.output: 너무 많이 출력했습니다
tool.signal: 시그널 {0}({1}) 때문에 종료되었습니다
tool.time: 제시간에 끝나지 않았습니다
tool.unknown_language: '파일 확장자로 언어를 알 수 없습니다: "{0}"'

input.a_case_count: 테스트 케이스의 수
input.a_line: '`{0}` 줄'
input.a_row: '{1}개 행 중 {0}번째 행'
input.a_sentinel: 다음 케이스 또는 마지막 줄 `{0}`
input.border: 테두리 칸은 모두 "{0}" 칸이어야 합니다
input.case_count: 케이스 수({0})가 범위({1})를 벗어납니다
input.cell_range: 칸의 값({0})이 범위({1})를 벗어납니다
input.ends_early: '입력이 중간에 끝납니다. 더 필요한 것: {0}'
input.extra: '입력이 끝나야 할 자리에 내용이 더 있습니다: "{0}"'
input.listed_twice: 같은 칸이 두 번 나옵니다
input.marker_count: '"{0}" 칸의 수({1})가 범위({2})를 벗어납니다'
input.not_integer: '앞에 0이나 +가 붙지 않은 정수가 필요합니다: "{0}"'
input.out_of_range: '{0} 값({1})이 범위({2})를 벗어납니다'
input.point_cell: '{0} 지점은 {1} 칸이어야 하는데 {2} 칸입니다'
input.point_outside: '{0} 지점이 격자 밖에 있습니다. {1} 값({2})이 범위({3})를 벗어납니다'
input.promise: 입력이 {0}의 조건을 어깁니다
input.requirement: '다음 조건을 어깁니다: {0}'
input.row_length: '{0}번째 행은 {1}칸인데 {2} 값은 {3}입니다'
input.the_width: 너비
input.too_many_cases: 케이스가 {0}개를 넘습니다
input.total_cells: 모든 케이스의 칸 수 합({0})이 제한({1})을 넘습니다
input.unknown_cell: '칸 기호가 아닙니다: "{0}". 가능한 기호: {1}'
input.word_count: '이 줄에는 값이 {1}개 있습니다. 필요한 것: {0}'

statement.aliases: '별칭 {0}'
statement.author: 출제
statement.constraints: 제한
statement.credits: 만든 이
statement.dialogue: 대화
statement.input: 입력
statement.license: 라이선스
statement.limits: '제한: {0}, {1}'
statement.no_editorial: '{0} 문제에는 해설이 없습니다'
statement.output: 출력
statement.rights_owner: 저작권자
statement.sample: 예제 {0}
statement.source: 출처
statement.subtasks: 서브태스크

describe.border: 테두리의 칸은 모두 {0}이다.
describe.case_count: 테스트 케이스는 {0}개 이상 {1}개 이하이다.
describe.cases_counted: 첫째 줄에 테스트 케이스의 수가 주어진다. 각 케이스는 다음과 같다.
describe.cases_to_end: 입력이 끝날 때까지 테스트 케이스가 이어진다. 각 케이스는 다음과 같다.
describe.cases_to_sentinel: '입력은 여러 테스트 케이스로 이루어지며, 마지막 줄에는 다음 케이스 대신 {0}만 주어진다. 각 케이스는 다음과 같다.'
describe.cell_range: 격자의 수는 모두 {0} 이상 {1} 이하이다.
describe.col: 열
describe.cols: 열의 수
describe.coordinate: '{1}의 {0}'
describe.distinct: 같은 칸은 두 번 주어지지 않는다.
describe.each_number: 각 수
describe.free: 빈 칸
describe.goal: 도착점
describe.joined_rows: '{0}개의 줄에 문자가 {1}개씩 공백 없이 주어진다'
describe.layer: 층
describe.layered_rows: '{0}개의 층이 차례로 주어진다. 각 층은 {1}'
describe.layers: 층의 수
describe.letter: 알파벳
describe.line: 한 줄에 {0}
describe.listed_count: 주어지는 칸의 수
describe.listing: '{0}개의 줄에 {1}의 위치가 하나씩 {2} 순서로 주어진다({3}부터 센다)'
describe.marker_between: '{0} 칸은 {1}개 이상 {2}개 이하이다.'
describe.marker_exactly: '{0} 칸은 정확히 {1}개이다.'
describe.needs: '{0}. {1} 서브태스크도 맞혀야 점수를 받는다'
describe.no_more_limits: 추가 제한 없음
describe.number: '수'
describe.number_rows: '{0}개의 줄에 정수가 {1}개씩 공백으로 구분되어 주어진다'
describe.or: '{0} 또는 {1}'
describe.point_cell: '{0} 칸은 {1}이다.'
describe.points: '위치는 (행, 열)로 나타내며, 왼쪽 위에서 {0}부터 센다.'
describe.points_layered: '위치는 (행, 열, 층)으로 나타내며, {0}부터 센다.'
describe.row: 행
describe.rows: 행의 수
describe.side: '격자 한 변의 칸 수'
describe.spaced_rows: '{0}개의 줄에 칸이 {1}개씩 공백으로 구분되어 주어진다'
describe.start: 출발점
describe.subtask: '{0} ({1}점)'
describe.total_cells: 모든 케이스의 칸 수를 합하면 {0} 이하이다.
describe.wall: 벽

check.ends_early: '출력이 너무 일찍 끝납니다. 다음에 나와야 할 값: "{0}"'
check.extra: '출력의 {0}번째 줄: 출력이 끝나야 할 자리에 내용이 더 있습니다: "{1}"'
check.mismatch: '출력의 {0}번째 줄: 정답은 "{1}", 출력은 "{2}"입니다.'
check.mismatch_at: '출력의 {0}번째 줄 {1}번째 글자부터: 정답은 "{2}", 출력은 "{3}"입니다.'
check.no_output: '아무것도 출력하지 않았습니다. 정답: "{0}"'
check.rejected: '문제의 체커가 출력을 오답으로 판정했습니다.'
check.says: '체커의 메시지: {0}'
check.spacing: '출력의 {0}번째 줄: 내용은 맞지만 공백이 다릅니다. 이 문제는 공백도 검사합니다.'
check.team_says: '체커의 메시지: {0}'

route.beats_reference: 기준 풀이의 답({1})보다 나은 올바른 경로({0})가 나왔습니다. 기준 풀이가 틀렸습니다
route.blocked: '{0}번째 이동이 막힌 칸 ({1}, {2})에 들어갑니다.'
route.corner: '{0}번째 이동이 지날 수 없는 모서리를 가로지릅니다.'
route.count: 길이의 정답은 "{0}", 출력은 "{1}"입니다.
route.elsewhere: 경로가 도착점이 아닌 ({0}, {1})에서 끝납니다.
route.extra: '출력이 끝나야 할 자리에 내용이 더 있습니다: "{0}"'
route.length: 경로는 {0}글자여야 하는데 {1}글자입니다.
route.letter: '{0}번째 이동("{1}")이 다음 글자 중 하나가 아닙니다: {2}'
route.off_grid: '{0}번째 이동이 격자를 벗어납니다.'

finding.failed: 실패
finding.passed: 통과
finding.skipped: 생략
finding.warning: 주의

lock.agrees: 모든 테스트가 problem.lock과 일치합니다
lock.answer: '{0} 테스트의 답이 다릅니다'
lock.changed: '테스트가 problem.lock과 다릅니다: {0}. 의도한 변경이면 --update-lock을 붙여 다시 실행하세요'
lock.count: 테스트 수가 {0}개에서 {1}개로 바뀌었습니다
lock.family: '{0} 패밀리의 버전이 바뀌었습니다({1} → {2})'
lock.input: '{0} 테스트의 입력이 다릅니다'
lock.missing: 테스트를 고정하는 problem.lock이 없습니다. --update-lock으로 만들 수 있습니다
lock.new_plan_alone: '--new-plan은 problem.lock을 바꾸므로 --update-lock과 함께 써야 합니다'
lock.newer_plan: '테스트 계획 버전 {0} 기준으로 만든 테스트입니다. --update-lock --new-plan을 쓰면 버전 {1} 기준으로 바뀝니다'
lock.plan: '{0}번째 테스트가 바뀌었습니다("{1}" → "{2}")'
lock.unknown_plan: '테스트 계획의 버전이 "{0}"인데, 이 릴리스에는 버전 1부터 {1}까지만 있습니다'
lock.written: '{0} 파일을 썼습니다'

verify.a_cell: 칸의 값
verify.barely_slow: 시간 제한({1})을 조금만 넘습니다({0}). 더 빠른 컴퓨터에서는 통과할 수 있습니다
verify.bound_missed: '{0}: 경곗값({1})에 도달하는 테스트가 없습니다. 가장 가까운 값은 {2}입니다'
verify.bounds: '테스트가 모든 경곗값에 도달합니다'
verify.bounds_nearly: '테스트가 모든 경곗값에 도달하거나 10% 이내로 가깝습니다'
verify.brute_force: '{1}칸 이하인 테스트 {0}개에서 답이 같습니다'
verify.case_count: 케이스 수
verify.duplicate: '{0} 테스트가 {1} 테스트와 똑같습니다'
verify.grid_cells: '격자 하나의 칸 수'
verify.in_subtask: '"{0}" 서브태스크: {1}'
verify.no_accepted: '{0} 폴더에 기준 풀이와 대조할 풀이가 없습니다'
verify.no_answer: '기준 풀이가 {0}에서 아무것도 출력하지 않습니다. 빈 출력이 정답일 수 있다면 그런 예제를 하나 넣으세요'
verify.no_samples: 예제가 없습니다
verify.no_statement: '{0} 파일이 없습니다'
verify.no_toolchain: '{0} 언어가 설치되어 있지 않습니다'
verify.none: 이 작업 공간에는 문제가 없습니다
verify.not_canonical: '{0} 테스트를 다시 읽은 결과가 출력한 것과 다릅니다'
verify.not_quick: '--quick 옵션 때문에 건너뜁니다'
verify.on_test: '{1}에서 {0}'
verify.one_answer: 모든 테스트의 답이 같습니다
verify.raw: 입력이 raw라서 promise 프로그램으로만 검사하며, 그리거나 줄일 수 없습니다
verify.reference_disagrees: '기준 풀이의 출력이 {0}의 답 파일과 다릅니다: {1}'
verify.role_unused: '{0} 칸이 들어 있는 테스트가 없습니다'
verify.same_answers: '테스트 {1}개 중 {0}개의 답이 같아서, 그 값만 출력해도 거의 통과합니다. `want`나 `best_of`로 다른 답이 나오게 해 보세요'
verify.slow: '{0}. 시간 제한의 절반을 넘습니다'
verify.sound: '모든 검사 통과'
verify.subtask: '"{0}" 서브태스크에는 테스트가 {1}개 있습니다'
verify.tests: 테스트 {0}개가 모두 올바르며 서로 다른 답은 {1}가지입니다
verify.time_by_reference: '권장 시간 제한: {0} (기준 풀이의 실행 시간 {1})'
verify.time_by_solution: '권장 시간 제한: {0} ({1}의 실행 시간 {2})'
verify.total_cells: '입력 하나의 전체 칸 수'
verify.unexpected: '폴더 이름과 다른 결과입니다: {0}'
verify.unknown_folder: 'accepted나 wrong_answer처럼 기대 결과를 뜻하는 폴더 이름이 아닙니다'
verify.unsound: '검증 실패'
verify.usage: AC, 시간 {0} / {1}, 메모리 {2} / {3}
verify.which: '검증할 문제를 지정하거나 --all 옵션을 쓰세요'
verify.with_score: '{0}, {1}점'

strength.a_variant: '{0} 풀이'
strength.added: '{0} 파일을 추가했습니다. 잡아내는 대상: {1}'
strength.advice: '--strengthen 옵션을 쓰면 이 풀이를 잡아내는 테스트를 찾습니다'
strength.all_caught: '기준 풀이의 잘못된 변형 {0}개를 모두 잡아냅니다'
strength.another_way: '다른 방식으로 {0}'
strength.caught_by: 잡아낸 테스트
strength.count: 개수
strength.none_found: '남은 오답 풀이와 변형을 잡아내는 입력을 찾지 못했습니다'
strength.none_needed: '오답 풀이와 변형을 이미 모두 잡아내므로 테스트를 추가하지 않았습니다'
strength.solution: 오답 풀이
strength.survives: '없음: 잡아내지 못함'
strength.survivor: '{1}칸 이하의 어떤 테스트로도 잡아내지 못합니다: {0}. --strengthen 옵션을 쓰면 잡아내는 테스트를 추가합니다'
strength.variant: 기준 풀이의 잘못된 변형
strength.variant_row: '{0} 풀이'

scaffold.already: '{0} 폴더는 이미 작업 공간입니다.'
scaffold.cases: '입력 하나에 케이스가 여러 개 들어갑니다. `until`로 끝을 정하지 않으면 개수가 먼저 나옵니다.'
scaffold.checker: '채점 방식입니다: tokens, lines, tolerance, route 또는 프로그램.'
scaffold.input: "입력의 줄, 격자, 목록을 순서대로 적습니다. `cells`는 기호마다 역할을 정합니다. \"#\"은 따옴표로 감싸세요.\n생성기, 검증기, 지문의 입력 설명이 모두 여기서 만들어집니다."
scaffold.interactor: 풀이와 대화하는 프로그램입니다. 입력은 이 프로그램만 봅니다.
scaffold.legend: '역할, 지점, 변수가 지문에서 무엇을 뜻하는지 적습니다.'
scaffold.limits: 'C++ 기준의 제한이며 느린 언어에는 더 넉넉하게 적용됩니다. `gridjudge problem verify`가 알맞은 시간 제한을 알려 줍니다.'
scaffold.next: '다음 단계: {0}'
scaffold.no_tests: "`tests`가 없으면 문제에 맞는 기본 테스트를 만듭니다. 여기에 더하려면:\ntests:\n  - default\n  - {family: maze, size: max, loops: 0.1}"
scaffold.not_a_block: '최상위 키가 모두 줄 맨 앞에서 시작하는 명세만 복사할 수 있습니다'
scaffold.output: 케이스마다 답을 출력하는 형식입니다.
scaffold.points: '이름 붙인 칸이며 좌표는 0부터 셉니다. `cell`은 그 칸이 가져야 할 역할입니다.'
scaffold.problem: '{1} 문제를 복사해 {0} 문제를 만들었습니다:'
scaffold.promise: '`require`로 적을 수 없는 조건을 검사하는 프로그램입니다.'
scaffold.reference: "답을 구하는 방법입니다. `file: solve.cpp`로 적거나, `use:`에 reachable, area, components,\nshortest_path, cheapest_path, spread, flood_fill 중 하나를 적습니다."
scaffold.require: 모든 입력이 지켜야 할 조건입니다.
scaffold.samples: 출력은 직접 구해서 적으세요. 기준 풀이와 맞는지 검사합니다.
scaffold.subtasks: 부분 점수입니다. 테스트는 제한을 만족하는 모든 서브태스크에 속합니다.
scaffold.terrain: 미로 같은 패밀리가 열린 칸과 막힌 칸을 그릴 때 쓰는 역할입니다.
scaffold.tests: 목록을 적으면 조합마다 테스트가 하나씩 생깁니다. 이 키를 지우면 기본 테스트를 씁니다.
scaffold.title: '제목을 그대로 적거나 {en: ..., ko: ...} 형식으로 적습니다. 지문은 statement.ko.md나 statement.en.md에 씁니다.'
scaffold.unknown_pattern: '알 수 없는 패턴입니다: "{0}"'
scaffold.vars: '입력에 나오는 수와 그 범위입니다. K: 1..R*C처럼 앞의 변수를 쓸 수 있습니다.'
scaffold.workspace: '{0}에 작업 공간을 만들었습니다:'

image.missing: 문제 폴더에 그런 파일이 없습니다
image.not_shown: '지문의 그림("{0}")을 보여 줄 수 없습니다: {1}'
image.outside: 문제 폴더 안에 있는 파일이어야 합니다
image.too_large: '지문의 그림은 모두 합쳐 {0}까지 넣을 수 있습니다'
image.type: PNG, JPEG, GIF, SVG 파일만 쓸 수 있습니다
help.new_plan: '--update-lock과 함께 쓰면 최신 버전의 테스트 계획으로 바꿉니다'
