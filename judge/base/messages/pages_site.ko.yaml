# The header and footer of every page. In all pages_*.yaml, scripts fill in each {name}.
page.site.tagline: 코드가 틀리는 가장 작은 격자를 찾아 보여 주는 격자 문제 온라인 저지입니다.
page.site.skip: 본문으로 건너뛰기
page.site.unreachable: 서버가 응답하지 않습니다. 연결을 확인하고 다시 시도하세요.
page.site.language: 언어
page.site.english: English
page.site.korean: 한국어
page.site.theme: 화면 테마
page.site.theme_auto: 자동
page.site.theme_light: 밝게
page.site.theme_dark: 어둡게
page.site.copy: 복사
page.site.copied: 복사됨
page.site.copy_failed: Ctrl+C를 누르세요
page.site.reload: 새로 고침
page.site.stale_unreachable: '서버에 연결할 수 없어 {time} 기준의 내용을 보여 주고 있습니다. 다시 연결되면 자동으로 갱신됩니다.'
page.site.stale_refused: '{time} 기준의 내용이며 더는 갱신할 수 없습니다. 로그아웃되었을 수 있습니다.'
page.site.not_live: JavaScript가 꺼져 있어 이 페이지는 자동으로 갱신되지 않습니다.
page.site.sent_twice: 같은 양식이 여러 번 전송되어 처음 한 번만 처리했습니다.
page.site.receipt_gone: 그 양식의 결과는 다시 볼 수 없습니다. 결과는 하루 동안, 로그아웃하기 전까지만 보관됩니다.
page.nav.main: 주 메뉴
page.nav.staff: 운영
page.nav.queue: 대기열
page.nav.register: 회원가입
page.nav.logout: 로그아웃

# Titles, by the name of the page
page.title.account: 내 계정
page.title.error: 오류
page.title.login: 로그인
page.title.problems: 문제
page.title.register: 계정 만들기
page.title.staff_export: Kattis 패키지
page.title.staff_problems: 문제 관리
page.title.staff_publication: 문제 게시
page.title.staff_queue: 채점 대기열
page.title.staff_rejudge: 재채점
page.title.staff_rejudges: 재채점
page.title.staff_submissions: 전체 제출
page.title.staff_users: 사용자
page.title.submissions: 내 제출

# Names of values, as page.KIND.VALUE
page.status.queued: 대기 중
page.status.judging: 채점 중
page.status.done: 완료
page.status.ready: 검토 대기
page.status.applied: 반영됨
page.status.discarded: 폐기됨
page.job_kind.grade: 제출 채점
page.job_kind.run: 시험 실행
page.job_kind.explain: 반례 찾기
page.job_kind.diagnose: 원인 찾기
page.job_kind.publish: 문제 게시
page.job_kind.export: 문제 내보내기
page.job_kind.rejudge: 재채점
page.level.passed: 통과
page.level.skipped: 건너뜀
page.level.warning: 경고
page.level.failed: 실패

# Errors
page.error.heading: 페이지를 표시할 수 없습니다
page.error.your_time: "내 시간대 기준:"
page.error.home: 문제 목록으로 돌아가기

# The home page
page.home.heading: 내 코드가 틀리는 가장 작은 격자를 확인하세요.
page.home.lead: 격자에서 BFS, 시뮬레이션, 백트래킹, 동적 계획법을 연습하세요. 답이 틀리면 손으로 따라갈 수 있을 만큼 반례를 줄여서 그림으로 보여 줍니다.
page.home.browse: 문제 고르기
page.home.illustration: 5행 7열의 미로입니다. S에서 G까지 최단 경로는 10걸음이고, 더 긴 경로는 14걸음입니다.
page.home.expected: "최단 경로: 10"
page.home.found: "내 코드의 답: 14"
page.home.greeting_before: "안녕하세요, "
page.home.greeting_after: " 님"
page.home.solved_count: 해결한 문제
page.home.order: 배우기 좋은 순서로 정렬했습니다. 위에서부터 차례로 풀어 보세요.
page.home.search: 검색
page.home.search_label: 제목, 태그, 번호로 검색
page.home.search_hint: 미로, bfs, 2178
page.home.tags: 태그로 찾기
page.home.all_tags: 전체
page.home.matches: "찾은 문제:"
page.home.show_all: 전체 보기
page.home.alias: 다른 이름
page.home.difficulty: 난이도
page.home.tried: 시도함
page.home.none: 조건에 맞는 문제가 없습니다. 검색어를 줄이거나 다른 태그를 골라 보세요.

# Forms, logging in and registering
page.form.name: 아이디
page.form.name_rule: 영문, 숫자, 한글로 32자까지 쓸 수 있습니다. 둘째 글자부터는 마침표, 하이픈, 밑줄도 쓸 수 있습니다.
page.form.password_rule: 8자 이상 입력하세요.
page.form.problem_hint: maze-route
page.login.lead: 풀이를 제출하고 해결한 문제를 기록해 보세요.
page.login.forgotten: 비밀번호를 잊었다면 관리자에게 재설정을 요청하세요.
page.login.new: 계정이 없나요?
page.register.lead: 아이디와 비밀번호만 있으면 됩니다.
page.register.invited: "다음 역할로 초대받았습니다:"
page.register.first_admin: 이 계정이 첫 관리자가 됩니다. 관리자는 사용자를 추가하고, 문제를 게시하고, 재채점할 수 있습니다.
page.register.submit: 가입하기
page.register.known: 이미 계정이 있나요?

# The account
page.account.change_password: 비밀번호 변경
page.account.current_password: 현재 비밀번호
page.account.new_password: 새 비밀번호
page.account.password_changed: 비밀번호를 변경했습니다. 다른 브라우저에서는 로그아웃되었고, API 토큰은 모두 폐기되었습니다.
page.account.terminal: 터미널에서 제출하기
page.account.terminal_password: 아이디와 비밀번호로 한 번 로그인해 두면 파일을 바로 제출할 수 있습니다.
page.account.terminal_token: 아래에서 만든 토큰을 붙여 넣어 로그인할 수도 있습니다.
page.account.tokens: API 토큰
page.account.tokens_lead: 토큰이 있으면 프로그램이 내 계정으로 요청할 수 있습니다. 비밀번호처럼 안전하게 보관하세요.
page.account.token_label: 토큰 이름
page.account.token_hint: 내 노트북
page.account.token_create: 토큰 만들기
page.account.token_made: 새 토큰을 만들었습니다. 이 페이지에서만 볼 수 있으니 지금 복사해 두세요.
page.account.token_revoke: 폐기
page.account.token_confirm: 이 토큰을 폐기할까요? 이 토큰을 쓰는 프로그램은 로그아웃됩니다.
page.account.no_tokens: 만든 토큰이 없습니다.
page.account.password_effect: 다른 브라우저에서 로그아웃되고 API 토큰도 모두 폐기됩니다.

# Tables and their filters
page.list.id: 번호
page.list.result: 결과
page.list.user: 사용자
page.list.received: 제출 시각
page.list.created: 만든 시각
page.list.started: 시작 시각
page.list.status: 상태
page.list.version: 버전
page.list.actions: 작업
page.list.submissions: 제출
page.list.own_lead: 제출 번호를 누르면 테스트별 결과와 반례를 볼 수 있습니다.
page.list.admin_lead: 모든 사용자의 제출을 최신순으로 보여 줍니다.
page.list.setter_lead: '내가 출제한 문제와 내가 주최하는 대회의 제출을 최신순으로 보여 줍니다.'
page.list.no_submissions: 표시할 제출이 없습니다.
page.list.newest: 최신 제출
page.list.older: 이전 제출
page.filter.apply: 조회
page.filter.any: 전체

# The queue
page.queue.lead: 대기 중인 작업과 워커의 상태입니다. 자동으로 갱신됩니다.
page.queue.waiting: 대기
page.queue.running: 실행 중
page.queue.oldest: 가장 오래된 작업
page.queue.workers: 워커
page.queue.languages: 언어
page.queue.jobs: 작업
page.queue.slots: 슬롯
page.queue.sandbox: 샌드박스
page.queue.no_workers: 실행 중인 워커가 없습니다. 제출은 보관되며, 워커가 시작되면 채점됩니다.
page.queue.declined: 실행 중인 워커가 모두 거절한 작업이 대기 중입니다.
page.queue.missing_languages: "다음 언어를 채점할 워커가 없어 작업이 대기 중입니다:"

# Users
page.users.lead: 참가자는 문제를 풀고, 출제자는 자기 문제를 게시하고 재채점하며, 관리자는 모든 것을 관리합니다.
page.users.add: 사용자 추가
page.users.add_submit: 추가
page.users.invite: 링크로 초대
page.users.invite_submit: 링크 만들기
page.users.uses: 인원
page.users.token: API 토큰
page.users.shown_once: 이 페이지에서만 볼 수 있으니 지금 전달하세요.
page.users.invitation_made: 7일 동안 쓸 수 있는 링크입니다. 이 페이지에서만 볼 수 있으니 지금 복사해 두세요.
page.users.save: 저장
page.users.reset: 비밀번호 재설정
page.users.reset_confirm: 비밀번호를 재설정할까요? 모든 곳에서 로그아웃되고 토큰도 폐기됩니다.
page.users.disable: 사용 중지
page.users.disable_confirm: 이 계정의 사용을 중지할까요? 모든 곳에서 로그아웃되고 토큰도 폐기되며, 다시 허용할 때까지 로그인할 수 없습니다.
page.users.enable: 사용 허용
page.users.first: 처음으로
page.users.more: 더 보기

# Importing a roster, and login slips
page.roster.lead: 스프레드시트로 반 전체의 계정을 만들고 로그인 쪽지를 인쇄합니다. 잘못된 행이 하나라도 있으면 아무도 추가되지 않습니다.
page.roster.paste: 또는 머리글과 함께 셀을 붙여 넣기
page.roster.example: "학번,이름,팀\n20270001,박민아,부엉이\n20270002,이준,부엉이"
page.roster.contest: 함께 등록할 대회
page.roster.keep: 이미 있는 계정은 그대로 두고 등록하기
page.roster.duration_hint: 20명에 1초쯤 걸립니다.
page.roster.columns: 열 머리글
page.roster.columns_lead: 아이디 열만 있으면 됩니다.
page.roster.password: 비밀번호(비우면 무작위)
page.roster.imported: "가져온 사람:"
page.roster.print_now: 쪽지는 하루 동안, 로그아웃하기 전까지 이 페이지에서 볼 수 있습니다. 그 뒤에는 같은 명단을 가져오면서 쪽지 재발급을 선택하세요.
page.roster.print: 쪽지 인쇄
page.roster.to_contest: 대회 관리로 가기
page.roster.another: 더 가져오기
page.roster.slips: 로그인 쪽지
page.roster.same_password: 기존 비밀번호 그대로
page.roster.reissue: 이미 있는 계정의 쪽지 재발급
page.roster.reissue_none: 하지 않음
page.roster.reissue_unused: 쪽지를 쓰지 않은 사람만
page.roster.reissue_all: 모두(기존 비밀번호와 토큰은 폐기됨)

# Drafts on a problem's page
page.draft.visitor: 로그인하기 전에는 코드가 이 탭에만 보관됩니다.
page.draft.unsaved: 이 브라우저에 초안을 저장할 수 없습니다. 페이지를 떠나기 전에 코드를 복사해 두세요.
page.draft.earlier: 이전 초안
page.draft.earlier_lead: 다른 내용으로 바뀌기 전에 따로 보관해 둔 초안입니다. 이 브라우저에 저장됩니다.
page.draft.source: 코드
page.draft.restore: 복원
page.draft.delete: 삭제
page.draft.delete_confirm: 이 초안을 삭제할까요? 되돌릴 수 없습니다.
page.draft.replace_confirm: 지금 작성한 내용을 이 브라우저에 보관할 수 없습니다. 그래도 바꿀까요?
page.draft.not_text: '텍스트 파일이 아니어서 열지 않았습니다: {filename}. 소스 코드 파일을 선택하세요.'
