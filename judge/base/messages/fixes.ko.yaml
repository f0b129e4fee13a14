help.no_fix: '시간이 가장 많이 드는, 고치는 방법 찾기를 건너뜁니다'
help.show_fix: '프로그램을 고치는 방법을 찾으면 고친 코드도 보여 줍니다'

fix.faulty_lines: 잘못된 곳
fix.gets: '고친 뒤의 결과: {0}.'
fix.gets_on_test: '고친 뒤의 결과: {1}번 테스트({2})에서 {0}.'
fix.hot_lines: 시간이 많이 걸리는 곳
fix.lines: '{0}줄'
fix.on_request: '먼저 스스로 고쳐 보세요. 고친 코드를 보려면 명령에 --show-fix 옵션을 붙이세요.'
fix.one_line: 한 줄
fix.passes_all: '{0}만 조금 고치면 모든 테스트를 통과합니다.'
fix.passes_small: '{0}만 조금 고치면 이 입력과 작은 테스트를 모두 통과합니다.'
fix.resembles: '답이 비슷하게 나오는 흔한 실수'
fix.second_fault: 고칠 곳이 하나 더 있습니다
fix.stops_at: '코드의 {0}번째 줄에서 멈춥니다.'
fix.the_edit: 고친 코드
fix.none_found: '조금만 고쳐서 맞게 만드는 방법은 찾지 못했습니다.'

fix.still_crashes: '다른 테스트에서는 실행 중에 오류가 납니다. 배열의 크기와 재귀의 깊이가 가장 큰 입력에도 충분한지 확인하세요.'
fix.still_index: '다른 테스트에서는 인덱스가 범위를 벗어납니다. 배열이 가장 큰 입력을 담을 만큼 큰지 확인하세요.'
fix.still_memory: '더 큰 테스트에서는 메모리를 너무 많이 씁니다. 배열의 크기와, 한 칸을 큐에 한 번만 넣는지 확인하세요.'
fix.still_output: '다른 테스트에서는 출력이 너무 많습니다. 디버깅용 출력을 지우고, 출력하는 반복문을 확인하세요.'
fix.still_recursion: '더 큰 테스트에서는 재귀가 너무 깊어집니다. 재귀 대신 큐나 스택과 반복문을 쓰세요.'
fix.still_recursion_limit: '더 큰 테스트에서는 파이썬의 재귀 한도인 1,000단계에 걸립니다. 프로그램 첫머리에서 sys.setrecursionlimit(10**6)을 호출하거나, 큐나 스택과 반복문을 쓰세요.'
fix.still_slow: '더 큰 테스트에서는 시간이 너무 오래 걸립니다. 한 칸을 여러 번 방문하는 것처럼 되풀이하는 일이 없는지 살펴보세요.'
fix.still_wrong: '더 큰 테스트에서는 여전히 답이 틀립니다. 수의 범위와, 무한대 대신 쓰는 값을 확인하세요.'
