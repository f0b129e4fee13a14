# Titles, by the name of the page
page.title.contests: 대회
page.title.staff_contests: 새 대회
page.title.staff_roster: 사용자 가져오기
page.nav.import: 가져오기

# Names of values, as page.KIND.VALUE
page.scoring.icpc: ICPC
page.scoring.ioi: IOI
page.entry.open: 누구나
page.entry.code: 참가 코드
page.entry.roster: 명단
page.countdown.start: 시작까지
page.countdown.end: 남은 시간
page.countdown.extra: 다른 참가자의 추가 시간

# Every page of a contest, the list and the overview.
page.contest.menu: 대회 메뉴
page.contest.overview: 개요
page.contest.standings: 순위표
page.contest.clarifications: 질문·공지
page.contest.reveal: 순위 공개
page.contest.review: 돌아보기
page.contest.manage: 관리
page.contest.days: "{days}일"
page.contest.minutes: 분
page.contest.back: 대회 목록으로 돌아가기
page.contest.past_lead: 끝난 대회의 문제도 풀 수 있고, 가상 참가로 당시 기록과 겨룰 수도 있습니다.
page.contest.entered: 참가함
page.contest.rules: 규칙
page.contest.duration: 진행 시간
page.contest.penalty: 틀린 제출의 페널티
page.contest.teams: 팀 대회
page.contest.team_size: 팀 최대 인원
page.contest.icpc_rule: 많이 푼 순서로, 같으면 페널티가 적은 순서로 순위를 매깁니다. 푼 문제마다 맞힌 시각(분)과 그 전에 틀린 제출의 페널티를 더합니다. 컴파일 에러는 세지 않습니다.
page.contest.ioi_rule: 문제마다 100점입니다. 어느 제출에서든 통과한 서브태스크의 점수를 모두 받습니다. 시간과 제출 횟수는 순위에 영향을 주지 않습니다.
page.contest.take_part: 참가하기
page.contest.join: 대회 참가
page.contest.submitting_enters: 풀이를 제출해도 자동으로 참가합니다.
page.contest.team_name: 새로 만들 팀 이름
page.contest.team_rule: 팀원에게 알려 줄 팀 코드를 받게 됩니다. 비워 두면 내 이름으로 참가합니다.
page.contest.or_team_code: 또는 받은 팀 코드
page.contest.join_team: 팀 합류
page.contest.entered_as: 참가 이름
page.contest.team_code: 팀 코드
page.contest.team_code_rule: 팀원은 이 코드로 합류합니다.
page.contest.extra_time: 추가 시간
page.contest.your_end: 내 마감 시각
page.contest.leave: 참가 취소
page.contest.virtual: 가상 참가
page.contest.virtual_lead: 지금부터 같은 시간 동안 대회를 치릅니다. 참가자들의 기록이 당시 그대로 나타나고, 내 순위는 나만 봅니다.
page.contest.virtual_start: 가상 참가 시작
page.contest.virtual_confirm: 지금 시작할까요? 도중에 멈출 수 없고, 가상 참가는 한 번만 할 수 있습니다.
page.contest.problems_to_come: 대회가 시작되면 이곳에 문제가 나타납니다.
page.contest.unavailable: 지금은 열 수 없음
page.contest.needs_code: 문제와 순위표는 참가자만 볼 수 있습니다. 주최자가 알려 준 참가 코드가 필요합니다.
page.contest.needs_roster: 명단에 있는 사람만 참가할 수 있는 대회입니다. 명단에서 빠졌다면 주최자에게 문의하세요.
page.contest.attempts: "제출 횟수:"
page.contest.solved_outside: 연습으로 해결
page.contest.latest_clarifications: '최근 공지와 공개 답변'
page.contest.upsolving: 대회가 끝났습니다. 계속 제출할 수 있지만 순위에는 반영되지 않습니다.
page.contest.staff_unranked: 운영진은 문제를 풀어 볼 수 있지만 순위에는 들지 않습니다.
page.contest.you_are_disqualified: 실격되어 대회가 끝날 때까지 제출할 수 없습니다.
page.contest.time_is_up: 내 시간이 끝나 이후의 제출은 순위에 반영되지 않습니다. 아직 추가 시간이 남은 참가자가 있습니다.
page.contest.practice_only: "진행 중인 이 대회에 참가했거나 나중에 참가하면, 여기에서 낸 제출도 대회에 반영됩니다:"
page.contest.counts: 대회에 반영됨
page.contest.does_not_count: 대회에 반영되지 않음
page.contest.team_submissions: 우리 팀 제출
page.contest.shows_frozen_results: 프리즈로 가려진 결과가 보이는 페이지입니다. 참가자에게 보여 주지 마세요.
page.rejudge.contest: 대회
page.rejudge.subject: 대상
page.rejudge.pinned: 대회 고정 버전

# What is not shown while a contest runs
page.withheld.problem: 진행 중인 대회의 문제이므로 반례, 숨겨진 테스트, 직접 만든 입력의 정답은 대회가 끝난 뒤에 볼 수 있습니다.
page.withheld.submission: 진행 중인 대회의 문제이므로 예제 결과만 보여 줍니다. 대회가 끝나면 나머지 테스트가 이곳에 나타나고, 틀렸다면 가장 작은 반례도 볼 수 있습니다.
page.withheld.run: 직접 만든 입력의 정답은 대회가 끝나거나 과제가 마감될 때까지 공개되지 않아, 이 출력은 채점하지 않았습니다.
page.withheld.until: "종료 시각:"
page.withheld.finished: 실행 완료
page.withheld.samples_run: "실행한 예제:"
page.withheld.not_passed: 통과하지 못함
page.withheld.short: 대회 후 공개

# Clarifications
page.clarify.none: 아직 공지나 질문이 없습니다.
page.clarify.announcement: 공지
page.clarify.question: 질문
page.clarify.your_question: 내 질문
page.clarify.new_answer: 새 답변
page.clarify.dismiss: 닫기
page.clarify.waiting: 답변 대기
page.clarify.public: 전체 공개
page.clarify.private: 비공개
page.clarify.answer: 답변
page.clarify.change_answer: 답변 고치기
page.clarify.answer_privately: 질문자에게 답변
page.clarify.answer_publicly: 모두에게 답변
page.clarify.ask: 주최자에게 질문하기
page.clarify.ask_rule: 모두에게 필요한 답변이면 질문이 이름 없이 공개될 수 있습니다.
page.clarify.announce: 공지하기
page.clarify.announce_rule: '대회의 모든 페이지에 알림으로 나타납니다. Markdown과 $수식$을 쓸 수 있고, 나중에 고칠 수 있습니다.'
page.clarify.about: 관련 문제
page.clarify.general: 대회 전반
page.clarify.text: 내용
page.clarify.send: 보내기

# Standings and the reveal
page.standings.penalty: 페널티
page.standings.you: 나
page.standings.first: 최초 해결
page.standings.solved_at: 해결(맞힌 시각, 분)
page.standings.partial: 부분 점수
page.standings.unsolved: 미해결
page.standings.pending: 결과 대기
page.standings.pending_legend: 채점된 제출 + 대기·프리즈 중인 제출
page.standings.attempts_before: ""
page.standings.attempts_after: 회
page.standings.solved_of_tried: 해결 / 시도
page.standings.contestants: "참가자:"
page.standings.none: 아직 참가자가 없습니다.
page.standings.higher: 앞 순위
page.standings.lower: 뒤 순위
page.standings.frozen_more: 프리즈 이후의 제출은 결과가 공개될 때까지 대기 중으로 표시됩니다.
page.standings.show_unfrozen: 실제 결과 보기
page.standings.unfrozen: "주최자 전용: 실제 결과입니다."
page.standings.unfrozen_more: 다른 사람에게는 프리즈된 순위표가 보입니다. 이 페이지를 참가자에게 보여 주지 마세요.
page.standings.see_public: 공개 화면으로 돌아가기
page.standings.virtual: 내 가상 참가 기록을 당시 참가자들과 함께 보여 줍니다. 나만 볼 수 있습니다.
page.standings.with_virtual: 가상 참가를 포함한 순위표
page.standings.official: 공식 순위표
page.standings.race: 상위 참가자의 성적 변화
page.standings.race_icpc: 시간별 해결한 문제 수
page.standings.race_ioi: 시간별 점수
page.standings.race_label: 상위 참가자의 시간별 성적 그래프입니다. 결과는 순위표에 있습니다.
page.reveal.next: 다음
page.reveal.full_screen: 전체 화면
page.reveal.keys: "스페이스바 또는 →: 다음 · ←: 이전 · Home: 처음 · End: 최종 순위 · F: 전체 화면"
page.reveal.final: 최종 순위
page.reveal.changed: 결과가 바뀌었습니다. 새 결과로 공개를 이어 갑니다.
page.reveal.no_script: 순위 공개에는 JavaScript가 필요합니다.

# The review
page.review.lead: 문제마다 푼 사람과 틀린 원인이 된 실수를 보여 줍니다. 많이 한 실수부터 가장 작은 반례와 함께 나옵니다.
page.review.untried: 시도 안 함
page.review.unnamed: 알려진 실수와 다름
page.review.secret_test: 비공개 테스트에서만 틀리고, 시도해 본 다른 입력에서는 틀리지 않았습니다.
page.review.unfinished: 실수를 찾는 작업이 끝나지 못했습니다
page.review.submissions: "제출:"
page.review.actual: 제출한 코드의 출력
page.review.example: "이 반례가 나온 제출:"
page.review.no_mistakes: 틀린 제출이 없습니다.
page.review.unexplained: "아직 반례를 찾지 않은 틀린 제출:"

# Creating and managing a contest
page.organise.all_contests: 대회 목록
page.organise.from_file: 대회 파일로 만들기
page.organise.paste_file: 또는 붙여 넣기
page.organise.not_text: 읽을 수 있는 텍스트 파일이 아닙니다. 스프레드시트라면 UTF-8 CSV로 저장하세요.
page.organise.create: 대회 만들기
page.organise.title_hint: "예: 금요일 연습 대회"
page.organise.example: "예:"
page.organise.id: 주소에 쓸 ID
page.organise.id_rule: 영문자, 숫자, 하이픈, 밑줄
page.organise.now: 지금
page.organise.soon: 10분 뒤
page.organise.set_time: 시각 지정
page.organise.start_time: 시작 시각
page.organise.zone: 시간대
page.organise.freeze_last: 종료 전 프리즈 시간
page.organise.freeze_hint: "예: 30m, 없애려면 0"
page.organise.none: 없음
page.organise.penalty: 틀린 제출당 페널티(분)
page.organise.code_hint: 비워 두면 무작위로 만듭니다
page.organise.roster: 명단
page.organise.roster_rule: 아이디를 적되, 팀은 한 줄에 하나씩 적으세요. 나중에 추가하거나 가져올 수도 있습니다.
page.organise.allow_during: 대회 중에도 반례와 숨겨진 테스트 보여 주기
page.organise.fresh_tests: 비밀 시드로 이 대회 전용 테스트 만들기
page.organise.problem_ids: 문제 ID(순서대로)
page.organise.pick_hint: 아래에서 문제를 고르세요. 고른 순서대로 A, B, C가 붙습니다.
page.organise.earlier: 위로
page.organise.later: 아래로
page.organise.public_problems: "다음 문제는 공개되어 있어 누구나 미리 읽고 연습할 수 있습니다:"
page.organise.only_hidden: 숨긴 문제만 대회 시작 전까지 공개되지 않습니다.
page.organise.for_contestants: 참가자에게 알려 줄 정보
page.organise.address: 주소
page.organise.loopback: 주소는 이 컴퓨터에서만 열립니다. 참가자가 쓸 수 있는 주소를 표시하려면 그 주소로 이 페이지를 열거나 judge.yaml의 server.public_url 값을 설정하세요.
page.organise.roster_only: 아래에 등록한 사람만 참가할 수 있습니다.
page.organise.schedule: 일정
page.organise.start_now: 지금 시작
page.organise.start_confirm: 대회를 지금 시작할까요? 참가자에게 바로 문제가 공개됩니다.
page.organise.move_start: 시작 시각 옮기기
page.organise.extend_by: 연장할 시간
page.organise.extend: 연장
page.organise.end_now: 지금 종료
page.organise.end_confirm: 대회를 지금 끝낼까요? 되돌릴 수 없습니다. 추가 시간을 받은 참가자는 그만큼 더 풀 수 있습니다.
page.organise.in_extra_time: 종료 시각이 지났습니다. 마지막 추가 시간까지 지나면 대회가 끝납니다.
page.organise.over: 대회가 끝났습니다
page.organise.still_frozen: 게시하기 전까지 순위표는 프리즈 상태입니다. 먼저 프로젝터로 순위 공개를 진행할 수 있습니다.
page.organise.published: 최종 순위가 게시되었습니다.
page.organise.open_reveal: 순위 공개 열기
page.organise.open_review: 실수 돌아보기
page.organise.unfreeze: 최종 순위 게시
page.organise.unfreeze_confirm: 프리즈를 풀고 최종 순위를 모두에게 공개할까요? 되돌릴 수 없습니다.
page.organise.settings: 설정
page.organise.explanations_withheld: 대회 중에는 참가자가 이 문제들의 반례와 숨겨진 테스트를 볼 수 없습니다.
page.organise.explanations_shown: 대회 중에도 참가자가 반례와 숨겨진 테스트를 볼 수 있습니다.
page.organise.allow: 반례 공개 허용
page.organise.allow_confirm: 이전 제출을 포함해 모두에게 반례와 숨겨진 테스트를 보여 줄까요?
page.organise.withhold: 반례 공개 중지
page.organise.contestants: 참가자
page.organise.teams_lead: '이름을 누르면 추가 시간을 주거나, 이름이나 팀원을 바꾸거나, 실격 처리할 수 있습니다.'
page.organise.import: 스프레드시트에서 가져오기
page.organise.add_users: 추가할 사용자의 아이디
page.organise.add_to_team: 넣을 팀(선택)
page.organise.extra_hint: "예: 20m, 없애려면 0"
page.organise.shown_name: 순위표에 나올 이름
page.organise.rename: 이름 변경
page.organise.disqualify: 실격 처리
page.organise.disqualify_confirm: 실격 처리할까요? 순위에서 빠지고 제출할 수 없게 됩니다. 되돌릴 수 있습니다.
page.organise.reinstate: 실격 취소
page.organise.remove: 빼기
page.organise.remove_confirm: 대회에서 뺄까요?
page.organise.pins_lead: 새 버전이 게시되어도 대회는 아래 버전을 그대로 씁니다.
page.organise.unavailable: 불러올 수 없음(서버 로그 참고)
page.organise.public: 공개
page.organise.newest: 최신 버전
page.organise.pin: "새 버전으로 바꾸기:"
page.organise.pin_confirm: 새 버전으로 바꿀까요? 이 대회에서 이 문제에 낸 모든 제출을 다시 채점합니다.
page.organise.rejudge: 대회 전체 재채점
page.organise.export: 내보내기
page.organise.export_lead: 프리즈와 상관없이 실제 결과가 담깁니다. CLICS 피드는 대회가 끝난 뒤에 받을 수 있습니다.
page.organise.sources: 전체 소스 코드
page.organise.package: CLICS 패키지
page.organise.feed: CLICS 피드
page.organise.delete: 대회 삭제
page.organise.delete_lead: 참가자의 제출이 없을 때만 삭제할 수 있습니다.
page.organise.delete_confirm: 이 대회를 삭제할까요? 되돌릴 수 없습니다.
