call.a_boolean: true 또는 false
call.a_character: 따옴표로 감싼 ASCII 문자 하나
call.a_comma_or: '쉼표 또는 `{0}`'
call.a_list: 배열
call.a_string: 따옴표로 감싼 문자열
call.an_integer: 정수
call.bad_escape: 이 문자열에 올바르지 않은 이스케이프가 있습니다
call.bad_value: '여기에 올 수 없는 값입니다: "{0}"'
call.empty_grid: 비어 있습니다. 격자와 각 행에는 칸이 하나 이상 있어야 합니다
call.expected: '필요한 것: {0}, 실제 내용: {1}'
call.missing_argument: '`{0}` 인자가 없습니다'
call.open_string: 이 문자열을 닫는 따옴표가 같은 줄에 없습니다
call.other_length: '길이가 {1} 값({2})과 같아야 하는데 {0}입니다'
call.repeated_argument: '`{0}` 인자가 두 번 나옵니다'
call.too_many_arguments: '인자가 너무 많습니다. 매개변수는 {0}개입니다'
call.unknown_parameter: '함수에 "{0}" 매개변수가 없습니다'
call.wrong_coordinate: '이 좌표는 {0}입니다(필요한 값: {1})'
call.wrong_item: '{0} 항목 하나에는 값이 {1}개 있어야 하는데 이 항목에는 {2}개 있습니다'
call.wrong_length: '길이가 {0}입니다(필요한 길이: {1})'
check.a_cell: '{0}({1}행 {2}열)'
check.item_count: '{0}: {1} 항목이 {2}개 있어야 하는데 {3}개 있습니다.'
check.item_extra: '{0}: 없어야 할 {1} 항목이 있습니다.'
check.item_missing: '{0}: {1} 항목이 빠졌습니다.'
check.list_length: '{0}: 기대한 길이는 {1}, 실제 길이는 {2}입니다.'
check.string_from: '{0}, 인덱스 {1}부터: 기댓값은 {2}, 실제 값은 {3}입니다.'
check.the_result: 반환값
check.too_many_values: '{0}: 값이 기대한 것보다 훨씬 많습니다.'
check.value: '{0}: 기댓값은 {1}, 실제 값은 {2}입니다.'
describe.any_order: 항목의 순서는 상관없다.
describe.any_order_deep: 항목의 순서와 안쪽 배열의 순서는 모두 상관없다.
describe.cell_values: '{0}행 {1}열의 배열'
describe.changes: '함수는 값을 반환하지 않고 {0} 인자를 직접 바꾼다. 바뀐 값을 채점한다.'
describe.character_string: '길이가 {0}인 문자열이며, 각 문자가 {1} 값이다'
describe.copy_values: '격자 {0}개. 각 격자는 {1}'
describe.function: '{0} 함수를 작성하라.'
describe.given_as: '{0}. {1}'
describe.item_spaced_string: '{1} 형식의 항목 {0}개를 공백으로 구분한 문자열'
describe.item_string: '{1} 형식의 항목 {0}개를 공백 없이 이은 문자열'
describe.item_values: '{1} 형식의 항목 {0}개'
describe.layer_values: '층 {0}개. 각 층은 {1}'
describe.listed_cells: '{1} 칸 {0}개의 위치. 각 위치는 [{2}] 형식이며 {3}부터 센다'
describe.point_argument: '{0}. {1} 형식({2})'
describe.returns: '함수는 {0} 타입의 값을 반환한다.'
describe.row_strings: '행마다 하나씩, 길이가 {1}인 문자열 {0}개'
describe.spaced_row_strings: '행마다 하나씩, 칸 {1}개를 공백으로 구분한 문자열 {0}개'
function.bad_answer: '정답을 함수의 결과로 읽을 수 없습니다: {0}'
function.bad_declaration: '`int[][] maps`처럼 타입과 이름을 적어야 합니다(실제 내용: "{0}")'
function.bad_result: '{0} 타입의 결과가 필요합니다(실제 내용: "{1}")'
function.bad_signature: '`int solution(int[][] maps, int n)` 형식으로 적어야 합니다. {…} 안에서는 따옴표로 감싸세요'
function.cannot_change: '`{0}` 인자는 배열이 아니어서 함수가 직접 바꿀 수 없습니다'
function.cell_does_not_fit: '`{0}` 매개변수에는 {1} 타입을 쓸 수 없습니다. {3} 타입에 담을 수 없는 칸 값이 있습니다: {2}'
function.does_not_fit: '`{0}` 매개변수에는 {1} 타입을 쓸 수 없습니다. {4} 타입에 담을 수 없는 {2} 값이 있습니다: {3}'
function.needs_tolerance: '결과가 double이면 `checker: {use: tolerance, within: 1e-6}`처럼 허용 오차를 정해야 합니다'
function.no_parameters: 함수에는 매개변수가 하나 이상 있어야 합니다
function.no_sparse_grid: 입력에 sparse 격자가 없습니다
function.not_passed: '함수는 입력 전체를 받아야 하는데 `{0}` 값을 전달하는 매개변수가 없습니다'
function.not_with: '함수 문제에서는 `{0}` 키를 쓸 수 없습니다. 테스트마다 함수를 한 번만 호출합니다'
function.order_of_reals: '`any_order`로는 double의 중첩 배열을 비교할 수 없습니다. 체커 프로그램을 쓰세요'
function.order_of_scalar: '`any_order`는 결과가 배열일 때만 쓸 수 있습니다'
function.other_language: '이 문제의 풀이는 함수인데, {0} 함수는 채점기가 호출할 수 없습니다. 다음 언어 중 하나를 쓰세요: {1}'
function.real: '입력에는 정수와 단어만 있으므로 `{0}` 매개변수에 double을 쓸 수 없습니다'
function.reserved: '일부 언어의 예약어여서 이름으로 쓸 수 없습니다: "{0}"'
function.too_deep: '`{0}` 타입의 차원이 너무 많습니다. 최대 {1}차원입니다'
function.unknown_parameter: '"{0}" 매개변수와 이름이 같은 변수, 지점, 격자, 목록이 입력에 없습니다'
function.unknown_type: '알 수 없는 타입입니다: "{0}"'
function.void_and_changes: '결과 타입 `void`와, 바꿀 매개변수를 정하는 `changes`는 항상 함께 써야 합니다'
function.wrong_type: '`{0}` 매개변수에는 {1} 타입을 쓸 수 없습니다. 쓸 수 있는 타입의 예: {2}'
help.starter: 풀이의 시작 코드를 출력합니다
help.starter_language: 'python 같은 언어 이름(목록은 `doctor`)'
report.call: 호출
report.printed: 출력(채점하지 않음)
report.returned: 반환값
report.value_after: '호출 후 {0}'
scaffold.function: "풀이는 이 함수입니다. 매개변수 이름은 입력의 각 부분을 가리키며, 크기는 따로 넘기지 않아도 됩니다.\n기준 풀이는 위의 입력을 그대로 읽고 결과를 텍스트로 출력합니다."
statement.arguments: 인자
statement.parameters: 매개변수
statement.result: 결과
statement.returns: 반환값
statement.starter: '시작 코드 보기: {0}'
