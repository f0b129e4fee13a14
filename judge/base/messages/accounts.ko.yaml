# Accounts, rosters, the client and the preview.

account.bad_name: '아이디는 {0}자 이하의 영문자, 숫자, 한글이어야 합니다. 둘째 글자부터는 . _ - 기호도 쓸 수 있습니다'
account.bad_password: '비밀번호는 {0}자 이상 {1}자 이하여야 합니다'
account.closed: 가입을 받지 않습니다. 관리자에게 계정을 요청하세요
account.invite_only: 초대를 받아야 가입할 수 있습니다. 관리자에게 초대 링크를 요청하세요
account.last_admin: '이렇게 바꾸면 관리자가 한 명도 남지 않습니다'
account.stale_invitation: 이미 사용했거나, 기한이 지났거나, 취소된 초대입니다
account.taken: '이미 사용 중인 아이디입니다: "{0}"'
account.too_many_tokens: '토큰이 이미 {0}개 있습니다. 먼저 하나를 폐기하세요'
account.unknown: '알 수 없는 사용자입니다: "{0}"'
account.unknown_role: '알 수 없는 역할입니다: "{0}"'
account.wrong_current_password: 현재 비밀번호가 맞지 않습니다
account.wrong_password: '아이디나 비밀번호가 맞지 않습니다'
account.too_many_guesses: '이 주소에서 틀린 비밀번호가 너무 많이 입력되었습니다. {0}초 뒤에 다시 시도하세요. 전에 로그인한 적이 있는 브라우저나 관리자가 새로 발급한 비밀번호로는 바로 로그인할 수 있습니다'

client.bad_logins: 이 버전에서 읽을 수 있는 로그인 파일이 아닙니다
client.does_not_count: 이 제출은 순위에 반영되지 않습니다.
client.explained_at: '틀린 이유: {0}'
client.in_the_clear: '{0} 주소는 https가 아니어서 비밀번호나 토큰이 중간에서 노출될 수 있으므로 아무것도 보내지 않았습니다. https를 쓰세요. 믿을 수 있는 네트워크라면 `gridjudge login {0} --allow-http` 명령을 실행하거나 GRIDJUDGE_ALLOW_HTTP=1을 설정하세요'
client.is_safe: '{0}번 제출은 접수되었고 채점될 것입니다. `gridjudge status` 명령으로 확인하세요'
client.logged_in: '{0}에 {1} 계정으로 로그인했습니다.'
client.no_worker: 지금은 이 제출을 채점할 수 있는 워커가 없습니다. 제출은 보관되며, 워커가 준비되면 채점됩니다.
client.none_yet: 아직 제출이 없습니다.
client.not_a_judge: '{0}의 응답이 gridjudge의 응답이 아닙니다(HTTP {1})'
client.not_logged_in: '로그인하지 않았습니다. `gridjudge login {0}` 명령을 실행하거나, GRIDJUDGE_TOKEN을 설정하고 --server 옵션을 쓰세요'
client.only_practice: 이 문제는 아직 참가하지 않은 진행 중인 대회에 들어 있어서, 이 제출은 연습입니다. 대회에 참가하면 이 제출도 반영됩니다.
client.problem: 문제
client.queued: '대기 중(앞에 {0}개)'
client.received: 제출 시각
client.retrying: '서버를 기다리는 중: {0}'
client.status_judging: 채점 중
client.status_queued: 대기 중
client.unreachable: '{0}에 연결할 수 없습니다: {1}'
client.withheld: 자세한 내용은 대회가 끝난 뒤에 공개됩니다
client.reply_lost: '{0}에 요청을 보냈지만 응답이 없습니다: {1}. 이미 처리되었을 수 있으니 확인한 뒤에 다시 실행하세요'

role.admin: 관리자
role.contestant: 참가자
role.setter: 출제자

user.disabled: 사용 중지
user.full_name: 성명
user.link: 링크
user.name: 이름
user.password: 비밀번호
user.role: 역할
user.team: 팀
user.token: 토큰
user.username: 아이디

roster.kept: '(기존 그대로)'
roster.local_address: '쪽지에 적힌 주소({0})는 이 컴퓨터에서만 열립니다. 인쇄하기 전에 파일에서 고치고, 다음부터는 `public_url`을 설정해 두세요'
roster.long_row: '이 행은 {0}칸인데 머리글은 {1}개입니다. 구분자가 든 칸은 따옴표로 묶으세요'
roster.no_headings: 머리글 행이 없습니다. 명단 위에 아이디, 학번, 이름 중 하나를 적고, 필요하면 팀, 역할, 비밀번호 열도 적으세요
roster.not_text: 텍스트 파일이 아닙니다. 시트를 CSV로 저장하세요
roster.row_count: '명단은 1명 이상 {0}명 이하여야 하는데 {1}명입니다'
roster.taken: '"{0}" 계정이 이미 있습니다. 같은 사람이라면 기존 계정 유지(--keep-existing)나 쪽지 재발급(--reissue)을 선택하세요'
roster.teams_unused: 팀은 대회에 속하는데 대회를 지정하지 않아 팀 열은 쓰지 않았습니다.
roster.twice: '{1}번째 줄에도 있는 아이디입니다: "{0}"'
roster.unused: '다음 열은 쓰지 않았습니다: {0}.'
roster.abandoned: 가져오기가 끝나기 전에 연결이 끊겨 아무것도 바꾸지 않았습니다
roster.no_logins: 머리글에 성과 이름은 있지만 아이디가 없습니다. 아이디나 학번 열을 추가하세요
roster.not_people: '다음 줄은 합계 등 사람이 아닌 행이어서 쓰지 않았습니다: {0}.'
roster.rounded: '스프레드시트가 끝자리를 생략한 숫자입니다: "{0}". 그 열의 서식을 텍스트로 바꾼 뒤 다시 저장하세요'
roster.two_login_columns: '머리글이 "{0}"인 열이 둘입니다. 명단 두 개가 나란히 있다면 위아래로 이어 붙이세요'
roster.which_logins: '아이디가 {0}번째 열("{1}")과 "{2}" 열 중 어느 쪽인지 알 수 없습니다. 아이디가 든 열의 머리글을 "아이디"로 바꾸세요'

preview.an_endpoint: '127.0.0.1:8000 같은 루프백 주소와 포트'
preview.foreign_host: 미리 보기는 localhost나 루프백 주소로만 열 수 있습니다
preview.ready: '{0} 미리 보기입니다. 파일을 저장하면 화면이 바뀝니다. 끝내려면 Ctrl-C를 누르세요:'
preview.needs_token: '`gridjudge problem preview` 명령이 출력한 주소를 끝의 토큰까지 그대로 여세요'

receipt.reply_lost: 이미 처리된 요청이지만 그 응답이 남아 있지 않습니다. 다시 처리하지는 않았습니다

help.allow_http: https가 아닌 주소여서 비밀번호와 토큰이 노출될 수 있더라도 로그인합니다
help.reissue: 기존 계정을 유지하고, 쪽지를 한 번도 쓰지 않은 계정에 새 비밀번호를 발급합니다
help.reissue_all: 명단에 있는 모든 기존 계정에 새 비밀번호를 발급하고 로그아웃시킵니다
