# The code editor, the user's own tests, and the comparison of two submissions.
page.compare.choose: 비교할 제출
page.compare.cut: 다른 줄이 너무 많아 앞부분만 표시합니다.
page.compare.differences: 달라진 곳
page.compare.link: 비교하기
page.compare.none: 같은 사람이 이 문제에 낸 다른 제출이 없습니다.
page.compare.number: 제출 번호
page.compare.same: 두 소스 코드가 같습니다.
page.editor.comment: 주석
page.editor.find: 찾기
page.editor.go_to_line: '{line}번째 줄로 가기'
page.editor.height: 편집기 높이
page.editor.keep_language: '{chosen} 그대로 두기'
page.editor.keys: "Ctrl+Enter: 실행 · Ctrl+F: 찾기 · Ctrl+H: 바꾸기 · Ctrl+/: 주석 · Esc 다음 Tab: 편집기에서 나가기"
page.editor.looks_like: '{found} 코드로 보이는데, 지금 선택한 언어는 {chosen}입니다.'
page.editor.marks: 표시된 줄
page.editor.plain: 일반 입력창
page.editor.search.all: 모두
page.editor.search.ask: 바꿀까요?
page.editor.search.find: '찾기:'
page.editor.search.hint: 'Enter: 다음 · Esc: 닫기'
page.editor.search.no: 건너뛰기
page.editor.search.replace: '바꿀 내용:'
page.editor.search.replace_all: '모두 바꿀 내용:'
page.editor.search.stop: 그만
page.editor.search.with: '새 내용:'
page.editor.search.yes: 바꾸기
page.editor.switch_language: '{found} 언어로 바꾸기'
page.editor.width: 문제 영역 너비
page.tests.counterexample: '제출 #{submission}의 반례'
page.tests.keep: 테스트로 보관
page.tests.kept: 이 입력은 내 테스트에 있습니다.
page.tests.lead: 내 제출에서 나온 반례가 여기에 모입니다. 입력을 직접 추가하려면 “직접 만든 입력”에서 “테스트로 보관”을 누르세요.
page.tests.mine: 내 테스트
page.tests.name: '테스트 {number}'
page.tests.none: 이 문제에는 아직 내 테스트가 없습니다.
page.tests.open: 열기
page.tests.remove: 삭제
page.tests.remove_confirm: 이 테스트를 삭제할까요?
page.tests.too_long: 입력이 너무 길어 테스트로 보관할 수 없습니다.
page.title.comparison: 두 제출 비교
