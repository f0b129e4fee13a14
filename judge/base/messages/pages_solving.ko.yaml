# The problem page and the submission page.
page.solve.ahead: '앞에서 기다리는 제출:'
page.solve.no_worker: 지금은 이 프로그램을 채점할 수 있는 워커가 없습니다. 프로그램은 보관되며, 워커가 준비되면 채점됩니다.
page.solve.at_line: '입력의 {line}번째 줄: {message}'
page.solve.back: 문제로 돌아가기
page.solve.best_score: 내 최고 점수
page.solve.grid: 칠할 격자
page.solve.brush: 붓
page.solve.budget_spent: 탐색이 제한 시간 안에 끝나지 않았습니다. 더 작은 반례나 일치하는 실수가 있을 수 있습니다.
page.solve.clear: 모두 지우기
page.solve.clues: 단서
page.solve.cols: 열
page.solve.compile_log: 컴파일 메시지
page.solve.cut: 너무 긴 내용은 앞의 64 KiB만 표시합니다.
page.solve.download: 내려받기
page.solve.edit: 수정하기
page.solve.first_failure: "첫 실패:"
page.solve.hidden: 참가자에게 공개되지 않은 문제입니다.
page.solve.history: 이전 채점 결과
page.solve.invalid: 올바른 입력이 아닙니다.
page.solve.input_as_text: 입력 텍스트
page.solve.interactor_input: 채점기만 아는 내용입니다. 프로그램은 대화를 통해서만 알 수 있습니다.
page.solve.judged: 채점 시각
page.solve.language_limits: 이 언어의 시간·메모리 제한
page.solve.latest: 내 최근 제출
page.solve.layers: 층
page.solve.valid: 올바른 입력입니다.
page.solve.likely: 의심되는 실수
page.solve.log_in: 로그인하고 실행·제출하기
page.solve.memory_limit: 메모리 제한
page.solve.no_source: 먼저 코드를 작성하거나 파일을 여세요.
page.solve.none_found: 실패하는 입력을 찾지 못했습니다
page.solve.none_found_more: 다시 실행했을 때는 실패하지 않았습니다. 제한에 매우 가깝거나 실행할 때마다 결과가 달라지는 프로그램일 수 있습니다.
page.solve.number: 칠할 수
page.solve.own_input: 직접 만든 입력
page.solve.passed: '{total}개 중 {passed}개 통과'
page.solve.pause: 일시 정지
page.solve.play: 재생
page.solve.reload: 새로 고쳐서 최신 상태를 확인하세요.
page.solve.rows: 행
page.solve.run: 실행
page.solve.run_on: 실행할 입력
page.solve.running: 실행 중…
page.solve.sample: 예제
page.solve.sample_dialogue: 대화(< 읽는 것, > 쓰는 것)
page.solve.scaling: 격자 크기에 따른 시간과 메모리
page.solve.searching: 코드가 틀리는 가장 작은 입력을 찾고 있습니다…
page.solve.searching_cause: 코드에서 잘못된 곳을 찾고 있습니다. 찾는 대로 여기에 표시되니, 먼저 위의 입력을 살펴보세요.
page.solve.show_fix: 고친 코드 보기
page.solve.before: '고치기 전:'
page.solve.after: '고친 뒤:'
page.solve.fix_withheld: 대회에서 쓰는 문제라서, 대회가 끝날 때까지 고치는 방법은 보여 주지 않습니다.
page.solve.searching_more: 보통 몇 초면 끝나며, 찾는 대로 여기에 표시됩니다.
page.solve.seconds: 초
page.solve.secret_test: 비공개 테스트에서 틀립니다
page.solve.secret_test_more: 그 테스트는 보여 줄 수 없고, 프로그램이 틀리는 다른 입력은 찾지 못했습니다.
page.solve.see_all: 모두 보기
page.solve.shown_layer: 칠할 층
page.solve.side: 한 변의 길이
page.solve.source: 소스 코드
page.solve.stalled: 자동 갱신이 멈췄습니다.
page.solve.step_back: 이전 단계
page.solve.step_forward: 다음 단계
page.solve.submission: 제출
page.solve.submit: 제출
page.solve.test: 테스트
page.solve.tests: 테스트별 결과
page.solve.tests_run: '실행한 테스트:'
page.solve.the_samples: 예제
page.solve.time_limit: 시간 제한
page.solve.to_editor: 편집기로 가기
page.solve.editorial: 해설(풀이가 나옵니다)
page.solve.topics: 알고리즘 분류(풀이 힌트가 될 수 있습니다)
page.solve.try_input: 이 입력으로 실행하기
page.solve.unfinished: 탐색이 제한 시간 안에 끝나지 않았습니다.
page.solve.unpaintable: 너무 커서 칠할 수는 없지만 실행할 수는 있습니다.
page.solve.nondeterministic: 같은 입력인데 실행할 때마다 결과가 다릅니다
page.solve.upload: 파일 열기
page.solve.upload_too_large: 소스 코드로 보기에는 파일이 너무 큽니다.
page.solve.upload_unreadable: 파일을 읽을 수 없습니다.
page.solve.version: 문제 버전
page.solve.why: 코드가 틀리는 경우
page.solve.your_solution: 내 풀이
