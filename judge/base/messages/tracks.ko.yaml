# Filters of the list of problems
help.list_difficulty: '이 난이도의 문제만 보여 줍니다. 1부터 5까지의 수나 2..3 같은 범위를 씁니다'
help.list_tag: '이 태그가 있는 문제만 보여 줍니다. 태그의 ID나 이름을 쓰며, 여러 번 쓸 수 있습니다'
help.list_track: 이 트랙의 문제만 트랙의 순서대로 보여 줍니다
help.list_words: 'ID, 별칭, 제목, 태그에 이 단어가 모두 들어 있는 문제만 보여 줍니다'
help.show_tags: '태그도 보여 줍니다. 풀이 힌트가 될 수 있습니다'
list.a_difficulty: '1부터 5까지의 난이도, 또는 2..3 같은 범위'
list.none: 조건에 맞는 문제가 없습니다.
list.unknown_tag: '"{0}" 태그가 있는 문제가 없습니다'

# Study tracks
help.track: '`track list`에 나오는 트랙의 ID'
help.track_list: '학습 트랙을 나열합니다. 로그인했다면 진도도 보여 줍니다'
help.track_local: 서버에 로그인했더라도 이 컴퓨터의 트랙을 보여 줍니다
help.track_next: 서버의 진도를 보고 다음에 풀 문제를 알려 줍니다
help.track_of_next: '이 트랙에서만 찾습니다(기본값: 마지막으로 제출한 문제부터 이어서)'
help.track_show: '트랙의 문제를 나열합니다. 로그인했다면 진도도 보여 줍니다'
track.all_solved: 이 문제들을 모두 풀었습니다.
track.bad_id: '트랙 ID에는 영문자, 숫자, "-", "_"만 쓸 수 있습니다: "{0}"'
track.is_in: '트랙: {0}, {1} 해결'
track.next: 다음 문제
track.next_is: '다음 문제: {0} ({1})'
track.no_problem: '{0} 트랙의 "{1}" 문제가 이 컴퓨터에 없거나 올바르지 않습니다'
track.no_progress: '진도는 서버에 저장됩니다. 여기에서 보려면 `gridjudge login URL` 명령을 실행하세요.'
track.problems: 문제 수
track.progress: 진도
track.solved: 해결
track.tried: 시도함
track.unknown: '알 수 없는 트랙 "{0}"'
