# The server, its database, workers and backups.

server.cannot_listen: '{0} 주소의 {1}번 포트를 열 수 없습니다: {2}. --listen 옵션으로 다른 주소를 고르세요'
server.crowded: 서버가 너무 붐빕니다. 잠시 뒤에 다시 시도하세요
server.failed: '서버 오류입니다. 원인은 로그의 요청 {0} 항목에 있습니다'
server.first_admin: '첫 관리자가 되려면 이 링크를 여세요. 한 번만 쓸 수 있습니다:'
server.long_header: 요청 헤더가 제한인 16 KiB보다 큽니다
server.malformed: 올바른 HTTP 요청이 아닙니다
server.ready: 'gridjudge가 준비되었습니다:'

settings.an_address: IP 주소
settings.an_endpoint: '127.0.0.1:8080 같은 HOST:PORT'
settings.an_origin: 'https://judge.example.org 같은, 경로가 없는 주소'
settings.small_scale: 시간 배율은 0.1에서 20 사이여야 합니다

store.bad_role: '역할 이름은 63자 이하의 영문자, 숫자, _, -로 이루어져야 하며 "public"은 쓸 수 없습니다'
store.bad_text: 텍스트에는 NUL 문자나 UTF-8이 아닌 바이트를 넣을 수 없습니다
store.bad_url: '--database는 postgresql://USER:PASSWORD@HOST:PORT/NAME 꼴이어야 하고, 각 부분에 든 @, /, ?, &, %는 %40, %2F, %3F, %26, %25로 적어야 합니다. 비밀번호가 들어 있을 수 있어 입력한 값은 표시하지 않습니다'
store.busy: 데이터베이스가 너무 바빠 아무것도 저장하지 못했습니다. 잠시 뒤에 다시 시도하세요
store.denied: '데이터베이스가 이 역할의 요청을 거부했습니다({0}). 제한된 역할로는 `worker`만 실행할 수 있으며, 먼저 데이터베이스 소유자가 `gridjudge database grant ROLE`을 실행해야 합니다'
store.encoding: '이 데이터베이스의 인코딩은 {0}입니다. UTF8 인코딩이 필요하므로 `createdb --encoding UTF8 --template template0` 명령으로 새로 만드세요'
store.failed: '데이터베이스 오류: {0}'
store.full: 서버의 디스크가 가득 차서 저장하지 못했습니다. 잠시 뒤에 다시 시도하세요
store.network_disk: '이 폴더는 네트워크 파일 시스템({0})에 있습니다. 여기서는 SQLite의 WAL이 동작하지 않아 데이터베이스가 손상될 수 있습니다. --data에 로컬 디스크의 폴더를 지정하거나 --database에 PostgreSQL을 지정하세요. 이미 사이트가 있다면 멈춘 뒤 폴더 전체를 옮기세요'
store.newer: '더 새로운 버전에서 만든 데이터베이스입니다(스키마 {0}, 이 버전은 {1}까지 지원). 아무것도 바꾸지 않았습니다. gridjudge를 업그레이드하세요'
store.no_role: '데이터베이스에 "{0}" 역할이 없습니다. 먼저 `createuser --pwprompt {0}` 명령으로 만드세요'
store.not_ours: gridjudge 데이터베이스가 아닙니다. 아무것도 바꾸지 않았습니다
store.not_owner: 테이블을 소유한 역할만 권한을 줄 수 있습니다. --database에 그 역할의 URL을 지정하세요
store.role_too_strong: '"{0}" 역할은 소유자나 슈퍼유저이거나 다른 역할에 속해 있어 여전히 계정을 읽을 수 있으므로 아무 권한도 주지 않았습니다. 워커 전용 역할을 따로 만드세요'
store.unreachable: 지금은 데이터베이스에 연결할 수 없습니다. 잠시 뒤에 다시 시도하세요

client.counts_in: '이 제출은 진행 중인 대회({0})에 반영됩니다.'

worker.failed: '채점기에 문제가 생겼으며 제출한 코드의 잘못이 아닙니다. 원인은 로그의 작업 {0} 항목에 있습니다'
worker.granted: '이제 워커가 "{0}" 역할로 접속할 수 있습니다'
worker.lacks_language: '{0} 문제에 {1} 프로그램이 있는데 이 호스트에는 그 언어가 없습니다'
worker.lost: '{0}번 시도했지만 매번 워커가 응답하지 않았습니다'
worker.no_slots: 워커의 --workers는 1 이상이어야 합니다
worker.other_plan: '{0} 문제의 버전 {1}에는 게시할 때 테스트가 {2}개였지만 여기서는 {3}개입니다. 모든 노드에서 같은 릴리스를 실행하거나 문제를 다시 게시하세요'
worker.other_test: '{0} 문제의 {2} 테스트가 버전 {1} 게시 당시와 다르게 생성됩니다. 모든 노드에서 같은 릴리스를 실행하거나 문제를 다시 게시하세요'
worker.ready: '워커 {0} 준비 완료. 슬롯: {1}. 언어: {2}'
worker.unfit: '다른 워커에게 넘깁니다: {0}'

feed.a_span: '5:00:00 같은 시간 길이'
feed.bad_points: '이 점수는 "{0}" 문제의 만점을 넘거나 서브태스크와 맞지 않습니다'
feed.bad_value: '"{0}" 값이 올바르지 않습니다: {2}. 필요한 값: {1}'
feed.no_contest: '"contest" 이벤트가 없습니다. CLICS 이벤트 피드가 아니거나 일부만 있습니다'
feed.not_an_event: '"type"과 "data"가 있는 이벤트 객체가 와야 합니다'
feed.orphans: '이것을 비롯한 제출이나 판정 {0}개는 피드에 없는 대상을 가리켜 뺐습니다'
feed.too_large: '문제는 {0}개, 순위표의 칸은 {1}개까지입니다'
feed.unknown_verdict: '피드에 "{0}" 판정 유형이 없습니다'

backup.changed: '{0} 테이블의 내용이 백업할 때와 다릅니다'
backup.damaged: '백업이 손상되어 아무것도 복원하지 않았습니다: {0}'
backup.exists: 이미 있는 파일입니다. 백업은 덮어쓰지 않습니다
backup.holds: '{4} 기준 계정 {0}개, 문제 {1}개, 대회 {2}개, 제출 {3}개'
backup.in_use: '서버, 워커 또는 운영 명령이 그 데이터베이스를 쓰고 있습니다. 먼저 모두 멈추세요'
backup.no_room: 백업의 작업용 사본을 둘 공간이 없습니다. --cache로 다른 폴더를 지정하세요
backup.not_empty: 그 자리에 이미 사이트가 있어 아무것도 바꾸지 않았습니다. 새 위치에 복원하거나, --replace로 덮어쓰세요
backup.not_one: '`gridjudge backup`으로 만든 파일이 아닙니다'
backup.nothing: 백업할 사이트가 없습니다
backup.restored: '{0} 파일을 복원했습니다'
backup.sound: '{0} 파일이 모든 검사를 통과했습니다'
backup.written: '{0} 파일을 저장했습니다'
