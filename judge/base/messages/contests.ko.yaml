# Contests and standings.

contest.a_penalty: '20, 20m, 0:20:00 같은 분 단위의 시간'
contest.announced: '#{0} 공지를 보냈습니다.'
contest.bad_id: 'ID로 쓸 수 없습니다: "{0}". {1}자 이하의 영문자, 숫자, -, _ 기호만 쓸 수 있습니다'
contest.begun_already: 이 대회의 시작 시각이 이미 지나 지금 진행 중입니다. 실수라면 삭제하고 다시 만드세요.
contest.bundled_solutions: '다음 문제는 gridjudge에 기본으로 들어 있어서, 설치한 사람은 누구나 풀이를 볼 수 있습니다: {0}. 테스트는 이 대회 전용으로 새로 만듭니다.'
contest.bundled_tests: '다음 문제는 gridjudge에 기본으로 들어 있어서, 설치한 사람은 누구나 테스트와 풀이를 볼 수 있습니다: {0}. `fresh_tests: true`를 쓰면 비밀 시드로 대회 전용 테스트를 만듭니다.'
contest.cannot_leave: 직접 참가한 대회에서, 시작 전에만 나갈 수 있습니다
contest.deleted: 삭제했습니다.
contest.disqualified: 이 대회에서 실격되었습니다
contest.empty_team: 팀에는 한 명 이상이 있어야 합니다
contest.end_in_past: 그러면 종료 시각이 과거가 됩니다. 대신 대회를 지금 끝내세요
contest.entered_already: '{0} 님은 이미 "{1}" 이름으로 참가했습니다. 주최자가 다른 팀으로 옮길 수 있습니다'
contest.extra_time: '추가 시간 {0}'
contest.frozen_already: 이미 프리즈가 시작되어 바꿀 수 없습니다
contest.has_submissions: 참가자의 제출이 있는 대회는 삭제할 수 없습니다
contest.id_taken: '"{0}" 대회가 이미 있습니다'
contest.is_competing: '{0} 님은 "{1}" 대회에 참가 중인데 운영진은 참가할 수 없습니다. 대회가 끝나기를 기다리거나 대회에서 빼세요'
contest.is_disqualified: 실격
contest.kept_for_another: '이 대회의 문제가 아직 끝나지 않은 다른 대회에도 쓰입니다. 그 대회가 끝나면 여기에서 다시 볼 수 있습니다'
contest.label_code: 참가 코드
contest.label_end: 종료
contest.label_entry: 참가 방식
contest.label_freeze: 프리즈
contest.label_scoring: 채점 방식
contest.label_start: 시작
contest.listed_twice: '두 번 나옵니다: "{0}"'
contest.long_freeze: '프리즈({0})가 대회({1})보다 깁니다'
contest.needs_code: 주최자가 알려 준 코드로 먼저 대회에 참가하세요
contest.newer_version: '버전 {0}에 고정됨. 최신은 {1}'
contest.no_freeze: 이 대회에는 프리즈가 없어 공개할 것이 없습니다
contest.no_such_problem: '이 대회에는 "{0}" 문제가 없습니다'
contest.no_teams: 이 대회는 개인전입니다
contest.none_yet: 아직 대회가 없습니다.
contest.not_entered: '이 대회의 참가자가 아닙니다: "{0}"'
contest.not_on_roster: 이 대회는 명단에 있는 사람만 참가할 수 있습니다
contest.not_over: '대회는 {0}에 끝납니다'
contest.not_started: '대회가 아직 시작되지 않았습니다. 시작은 {0}입니다'
contest.not_yours: '대회 주최자만 할 수 있습니다'
contest.only_with: '`{0}`일 때만 쓸 수 있습니다'
contest.over: 대회가 끝났습니다
contest.over_already: 이 대회의 종료 시각은 이미 지났습니다. 실수라면 삭제하고 다시 만드세요.
contest.pinned: '{0} 문제를 버전 {1}에 고정했습니다. 다시 채점할 제출: {2}개.'
contest.problem_count: '대회의 문제는 1개 이상 {0}개 이하입니다'
contest.public_problems: '다음 문제는 공개되어 있어 누구나 미리 읽고 연습할 수 있습니다: {0}. 숨긴 문제만 비밀이 지켜집니다.'
contest.publish_first: '(게시된 문제만 넣을 수 있습니다)'
contest.removed: 뺐습니다.
contest.staff_unranked: '{0} 님은 운영진이라 순위에 들 수 없습니다. 문제는 풀어 볼 수 있습니다'
contest.start_in_past: 시작 시각을 과거로 옮길 수 없습니다
contest.started_already: 대회가 이미 시작되어 시작 시각을 옮길 수 없습니다
contest.status_frozen: 프리즈
contest.status_over: 종료
contest.status_running: 진행 중
contest.status_upcoming: 예정
contest.still_frozen: 결과가 아직 공개되지 않았습니다
contest.team_code: '팀 코드 {0}'
contest.team_full: '그 팀은 자리가 없습니다. 한 팀은 {0}명까지입니다'
contest.team_has_submitted: 이미 제출이 있어 뺄 수 없습니다. 대신 실격 처리하세요
contest.too_long: '대회는 {0}까지 열 수 있습니다'
contest.unjudged: '최종 순위를 내려면 모든 제출에 결과가 있어야 하는데, {0}건이 대기 중이거나 JE입니다({1}). 채점을 기다리거나 재채점하세요'
contest.unknown: '알 수 없는 대회 "{0}"'
contest.used_before: '비공개 문제이지만({0}), 앞선 대회 "{1}"에 접근할 수 있는 사람은 그곳에서 읽었을 수 있습니다.'
contest.virtual_done: 이 대회의 가상 참가를 이미 마쳤습니다
contest.would_show_hidden: '시작 시각({0})이 이미 지나서 비공개 문제가 바로 공개됩니다: {1}. 날짜를 고치거나 시작을 "지금"으로 바꾸세요. 이 시각을 그대로 쓰려면 대회 파일에 `allow_past_start: true`를 적으세요'
contest.wrong_code: 코드가 맞지 않습니다

standings.frozen: 순위표가 프리즈되어 있습니다.
standings.icpc_key: '31(2): 31분에 두 번째 시도로 해결 · *: 최초 · -3: 세 번 틀림 · ?1: 한 건 대기'
standings.ioi_key: '*: 최초 해결 · ?1: 한 건 대기'
standings.nobody: 참가자가 없습니다.
standings.penalty: 페널티
standings.rank: 순위
standings.solved: 해결
standings.unfrozen: 프리즈로 가려진 결과까지 보여 줍니다. 다른 사람이 보는 순위표는 --public으로 봅니다.
