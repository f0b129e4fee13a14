# What the commands print, and their help.

grade.compiling: 컴파일 중…
grade.nothing_inside: 안에 풀이 파일이 없습니다
grade.try_explain: '틀리는 가장 작은 입력과 그 이유를 보려면:'
grade.which_language: '알 수 없는 확장자입니다. --language로 언어를 지정하세요: {0}'

report.actual: 내 출력
report.all_passed: 테스트 {0}개 모두 통과
report.expected: 정답
report.failed_test: 틀린 테스트
report.file: 파일
report.input: 입력
report.language: 언어
report.log: '표준 오류'
report.made_from: '테스트 생성 방법: {0}'
report.memory: 메모리
report.not_graded: 채점 불가
report.nothing: '(없음)'
report.on_test: '{0}, 테스트 {2}개 중 {1}번째'
report.score: 점수
report.summary: '{1}개 중 {0}개 정답'
report.time: 시간
report.verdict: 결과

run.no_samples: '{0} 문제에는 예제가 없습니다. --input FILE로 입력을 지정하세요'

list.alias: 별칭
list.difficulty: 난이도
list.id: ID
list.tags: 태그
list.title: 제목

tests.raw_pictures: '입력이 raw인 문제라서 --pictures로 그릴 수 없습니다. `input`에 입력 형식을 적으세요'
tests.written: '{1} 폴더에 테스트 {0}개를 저장했습니다'

validate.legal: '{0} 문제의 올바른 입력입니다'
validate.not_canonical: 값은 올바르지만 여기부터 공백, 줄바꿈, 인코딩이 실제 테스트와 다릅니다
validate.tidied: '참고: 풀이에 넘기기 전에 공백, 줄바꿈, 인코딩을 정리합니다'

usage.bad_option: '옵션이 올바르지 않습니다: {0}'
usage.bad_value: '{0} 옵션에 쓸 수 없는 값입니다: "{2}". 가능한 값: {1}'
usage.conflict: '{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다'
usage.database_url: 데이터베이스 URL입니다. --database로 지정하세요
usage.extra: 필요 없는 인자 "{0}"
usage.missing: '{0} 인자가 필요합니다'
usage.needs_value: '{0} 옵션에는 값이 필요합니다'
usage.no_command: 명령이 없습니다(--help 참고)
usage.takes_no_value: '{0} 옵션은 값을 받지 않습니다'
usage.unknown_command: 알 수 없는 명령 "{0}"
usage.unknown_option: 알 수 없는 옵션 "{0}"

help.about: 'gridjudge: 격자 문제 채점기'
help.all_problems: 작업 공간의 모든 문제
help.all_tests: 틀려도 멈추지 않고 모든 테스트의 결과를 보여 줍니다
help.allow_explanations: 대회 중에 참가자에게 설명을 보여 줄지 여부
help.announcement: '공지할 내용(Markdown)'
help.answer: 입력에 대한 기준 풀이의 답을 출력합니다
help.apply: 새 결과를 반영합니다
help.backup: '실행 중인 사이트 전체를 파일 하나로 백업합니다'
help.backup_file: 백업 파일
help.budget: '채점이 끝난 뒤 반례를 찾는 데 쓸 시간(기본값: 30s)'
help.cache: '컴파일 결과와 테스트를 둘 폴더(기본값: $XDG_CACHE_HOME/gridjudge)'
help.check_backup: '복원하지 않고 검사만 합니다'
help.code: 대회의 참가 코드
help.contest: 대회의 ID
help.contest_announce: 대회 참가자 모두에게 공지합니다
help.contest_create: 파일로 대회를 만듭니다
help.contest_delete: 참가자의 제출이 없는 대회를 삭제합니다
help.contest_end: 대회를 지금 끝냅니다
help.contest_enter: 사용자를 대회에 참가시킵니다
help.contest_export: 대회의 순위표, 소스, 이벤트 피드를 내보냅니다
help.contest_file: config/contests에 있는 것과 같은 대회 파일
help.contest_join: 대회에 참가합니다
help.contest_list: 대회 목록을 보여 줍니다
help.contest_pin: 대회 문제의 버전을 바꾸고 모두 다시 채점합니다
help.contest_problem: 문제의 기호 또는 ID
help.contest_set: 대회를 연장하거나 설정을 바꿉니다
help.contest_show: 대회의 일정과 문제를 보여 줍니다
help.contest_standings: 대회의 순위표를 보여 줍니다
help.contest_team: 참가자에게 추가 시간을 주거나, 이름 변경, 실격, 제외를 합니다
help.contest_teams: 대회 참가자를 보여 줍니다
help.contest_unfreeze: 최종 순위표를 모두에게 공개합니다
help.csv: 스프레드시트용 표 하나를 출력합니다
help.data: '서버의 데이터를 두는 곳(기본값: $XDG_DATA_HOME/gridjudge)'
help.database: '데이터를 PostgreSQL에 둡니다(postgresql://USER@HOST/NAME)'
help.database_role: 워커가 접속할 때 쓸 PostgreSQL 역할
help.disable: 계정을 사용 중지합니다
help.discard: '새 결과를 버립니다'
help.disqualify: '실격 처리하여 순위표에서 뺍니다'
help.doctor: '이 컴퓨터에서 쓸 수 있는 기능과 문제 해결 방법을 보여 줍니다'
help.download_out: 'zip을 저장할 곳. 기본값은 PROBLEM-VERSION.zip'
help.duration: 대회 전체 길이
help.enable: 계정을 다시 쓸 수 있게 합니다
help.exit_status: '종료 코드: 0 정답 또는 모든 검사 통과, 1 오답 또는 검사 실패, 2 잘못된 사용법이나 입력, 3 채점기 오류.'
help.explain: 풀이가 틀리는 가장 작은 입력을 찾아 그리고, 짐작되는 실수를 알려 줍니다
help.export_format: 'csv, json, sources, clics, package 중 한 형식만 내보냅니다'
help.export_out: '모든 형식을 담을 폴더(기본값: ID-export) 또는 한 형식을 담을 파일(기본값: 표준 출력)'
help.extend: '대회를 연장할 시간(예: 15m)'
help.extra_time: '대회 종료 뒤에 더 주는 시간(예: 20m). 없애려면 0'
help.feed: CLICS 이벤트 피드. 표준 입력은 -
help.freeze: 다른 참가자의 결과를 가리는 마지막 구간의 길이
help.fresh: '바뀐 것이 없어도 예시 풀이를 다시 실행합니다'
help.grade: 풀이 파일, 폴더, zip 파일을 채점합니다
help.grant: 데이터베이스 역할에 계정은 읽지 못하고 채점만 할 수 있는 권한을 줍니다
help.help: 이 도움말을 보여 줍니다
help.hidden: 출제자와 관리자만 볼 수 있게 합니다
help.hide: '게시된 문제를 출제자와 관리자만 보도록 숨깁니다'
help.import_contest: 이 대회에 팀별로 참가시킵니다
help.import_id: 문제 ID. 기본값은 폴더나 파일의 이름
help.import_memory: 패키지의 값 대신 쓸 메모리 제한
help.import_path: 폴더, .zip 또는 .kpp 파일
help.import_time: 패키지의 값 대신 쓸 시간 제한
help.import_without: '오류 메시지에 나온 지원하지 않는 기능을 빼고 가져옵니다'
help.init: '내 문제를 둘 작업 공간을 만듭니다'
help.init_folder: 만들 위치. 생략하면 현재 폴더
help.input: 입력 파일(-는 표준 입력)
help.jobs: '동시에 실행할 프로그램 수(기본값: 코어 수)'
help.json: 결과를 JSON으로 출력합니다
help.keep_existing: '계정이 이미 있는 아이디는 같은 사람으로 보고 계정을 그대로 둡니다'
help.language: '확장자로 판단하지 않고 언어를 직접 지정합니다(목록은 `doctor`)'
help.like: '복사할 문제'
help.list: 문제를 학습 순서대로 보여 줍니다
help.listen: '요청을 받을 주소(기본값: 127.0.0.1:8080)'
help.listen_preview: '접속을 받을 루프백 주소(기본값: 127.0.0.1의 빈 포트)'
help.locale: '메시지 언어(기본값: LANG 환경 변수)'
help.login: 서버에 로그인하고 토큰을 저장합니다
help.new_id: '새 문제의 ID: 영문자, 숫자, -, _'
help.no_sandbox: '샌드박스 없이 실행합니다. 믿을 수 있는 코드에만 쓰세요'
help.no_wait: 채점 결과를 기다리지 않습니다
help.out: NAME.in과 NAME.ans를 쓸 폴더
help.paths: 풀이 파일, 폴더, zip 파일
help.pattern: '시작할 패턴: maze(기본값), regions, spread, weights, program, simulation, function, checker, interactive'
help.penalty: 틀린 시도 한 번의 페널티
help.pictures: 각 테스트의 그림도 NAME.png로 저장합니다
help.pin_to: '버전(기본값: 최신)'
help.print_grants: SQL을 실행하지 않고 출력합니다
help.preview: 문제와 테스트를 고치는 대로 브라우저에 보여 줍니다
help.problem: 문제의 ID, 별칭, 또는 폴더 경로
help.problem_download: '게시된 버전의 파일을 zip으로 저장합니다'
help.problem_export: '문제를 DOMjudge와 Kattis용 패키지로, 또는 예제를 `oj test`용으로 내보냅니다'
help.problem_export_format: kattis(기본값) 또는 oj
help.problem_export_out: '새 폴더 또는 zip 파일 (기본값: ID의 영문자와 숫자로 된 폴더, oj는 현재 폴더)'
help.problem_import: ICPC/Kattis 패키지, Polygon 패키지 또는 입력·정답 파일로 문제를 만듭니다
help.problem_new: '패턴이나 다른 문제를 복사해 새 문제를 만듭니다'
help.problem_or_zip: 문제의 ID나 별칭, 문제 폴더의 경로, 또는 zip 파일
help.problem_restore: '문제의 이전 버전을 최신 버전으로 되살립니다'
help.problem_version: '`problem versions`에 나오는 버전 번호'
help.problem_versions: '게시된 문제의 버전을 나열합니다'
help.public: 프리즈 중에 공개되는 모습으로 보여 줍니다
help.publish: '문제를 검증한 뒤 서버에 새 버전으로 게시합니다'
help.published_problem: '게시된 문제의 ID나 별칭'
help.quick: 느리거나 실행 시간에 좌우되는 검사는 건너뜁니다
help.reinstate: 실격을 취소합니다
help.rejudge: 제출을 다시 채점하고 무엇이 달라지는지 보여 줍니다
help.rejudge_contest: 이 대회의 모든 제출
help.rejudge_problem: 이 문제의 모든 제출
help.rejudge_submission: 이 제출 하나
help.remove_team: 제출이 없다면 대회에서 뺍니다
help.replace: '기존 사이트를 지우고 덮어씁니다'
help.replace_problem: '이 ID로 게시된 문제를 교체합니다. 자기 문제의 새 버전을 폴더에서 게시할 때는 필요 없습니다'
help.restore: '백업을 검사한 뒤 데이터 폴더나 PostgreSQL에 복원합니다'
help.role: 'contestant(참가자, 기본값), setter(출제자) 또는 admin(관리자)'
help.roster: '머리글 행이 있는 CSV 파일: 아이디(학번), 필요하면 이름, 팀, 역할, 비밀번호'
help.routes: 경로 목록을 JSON으로 출력하고 끝냅니다
help.run: '예제나 직접 만든 입력으로 풀이를 실행해 정답과 나란히 보여 줍니다'
help.sandbox: auto(기본값), namespaces, landlock 중 하나
help.save: 틀리는 입력을 이 파일에 저장합니다
help.serve: 웹 사이트와 API를 갖춘 채점 서버를 실행합니다
help.server: 작업할 서버의 주소
help.shared: '모든 명령의 공통 옵션:'
help.show: '문제의 지문을 보여 줍니다'
help.show_editorial: '지문 대신 해설을 보여 줍니다'
help.slips: 인쇄할 로그인 쪽지를 HTML로 저장합니다
help.solution: 풀이 파일
help.standings: 서버 없이 CLICS 이벤트 피드로 순위를 계산합니다
help.standings_csv: CSV로 출력합니다
help.start: '시간대가 있는 시각, "now" 또는 "in 10m"'
help.status: 최근 제출 목록이나 제출 하나의 결과를 보여 줍니다
help.strengthen: '아직 통과하는 오답 풀이를 잡아내는 입력을 찾아 테스트 파일로 추가합니다'
help.strengthen_published: '아직 통과하는 오답 풀이를 잡아내는 테스트를 게시할 버전에 추가합니다'
help.strict_input: 공백, 줄바꿈, 인코딩이 실제 테스트와 달라도 거부합니다
help.strict_verify: '주의 사항도 실패로 처리합니다'
help.submission: 제출 번호
help.submit: 서버에 풀이를 제출하고 결과를 기다립니다
help.submit_contest: 이 대회에 제출합니다. 이때 PROBLEM은 문제 기호여도 됩니다
help.svg: 그림을 이 파일에 SVG로 저장합니다
help.team: 팀 이름
help.team_code: 이 코드를 가진 팀에 들어갑니다
help.team_name: 순위표에 나올 새 이름
help.tests: '문제의 모든 테스트를 폴더에 저장합니다'
help.title: 새 제목
help.token: '아이디와 비밀번호 대신 쓸 API 토큰. - 값을 주면 표준 입력에서 읽습니다'
help.unhide: 숨긴 문제를 모두에게 공개합니다
help.update_lock: problem.lock과 비교하는 대신 새로 씁니다
help.url: 서버의 주소
help.usage: '사용법: {0}'
help.user_add: 계정을 만들고 비밀번호와 토큰을 출력합니다
help.user_import: 스프레드시트로 계정을 한꺼번에 만듭니다. 하나라도 틀리면 만들지 않습니다
help.user_invite: 일주일 동안 유효한 가입 링크를 만듭니다
help.user_list: 계정 목록을 보여 줍니다
help.user_name: '계정의 아이디'
help.user_reset: 계정에 새 비밀번호를 주고 세션과 토큰을 모두 폐기합니다
help.user_set: 계정의 역할을 바꾸거나 사용 중지합니다
help.uses: '쓸 수 있는 인원(기본값: 1)'
help.validate: 올바른 입력인지 검사하고, 아니면 위치와 이유를 알려 줍니다
help.verbose: 채점기가 하는 일을 기록합니다
help.verify: '문제를 검증하고 테스트가 얼마나 강한지 측정합니다'
help.version: 버전을 보여 줍니다
help.virtual: 끝난 대회를 당시 참가자의 기록과 겨루며 지금 치릅니다
help.wait: 채점 결과를 기다립니다
help.who: '팀원의 아이디 또는 팀 이름'
help.worker: 웹 사이트 없이, 공유 데이터베이스의 작업을 채점합니다
help.workers: '동시에 실행할 프로그램 수(기본값: 코어 수)'
help.workspace: '내 problems/, submissions/, config/ 폴더가 있는 곳(기본값: 현재 폴더)'
