# The similarity check, on a terminal and in the API.

help.similarity: 폴더나 zip 파일에서 서로 가장 비슷한 풀이를 찾습니다
help.contest_similarity: 대회에서 서로 가장 비슷한 제출을 찾습니다
help.course_similarity: 과제에서 서로 가장 비슷한 제출을 찾습니다
help.similarity_by_folder: PATH 바로 아래의 폴더나 zip 파일 하나를 학생 한 명으로 보고, 그 안의 파일끼리는 비교하지 않습니다
help.similarity_limit: 보여 줄 쌍의 최대 개수
help.similarity_one_problem: 이 문제만 검사합니다
help.similarity_pair: 목록에서 이 번호인 쌍의 일치 구간을 보여 줍니다
help.similarity_problem: 이 문제의 시작 코드를 유사도에서 뺍니다
help.similarity_starter: 모든 학생에게 나눠 준 파일, 폴더 또는 zip 파일. 그 안의 코드는 유사도에서 뺍니다
help.similarity_submissions: 이 두 제출의 일치 구간을 보여 줍니다

similarity.a_positive_number: 1 이상의 정수
similarity.abandoned: 클라이언트의 연결이 끊겨 검사를 중단했습니다
similarity.common_source: '학생 대부분이 같은 소스를 냈으므로 시작 코드로 봅니다({0}개)'
similarity.compared: 파일 {0}개를 비교했습니다.
similarity.compared_students: 학생 {1}명의 파일 {0}개를 비교했습니다.
similarity.earlier: 먼저 제출
similarity.few_students: 학생이 10명보다 적으면 어떤 코드가 흔한지 가려내기 어려워, 스스로 쓴 풀이도 유사도가 높게 나옵니다.
similarity.files: 파일
similarity.group: 그룹
similarity.group_of: '그룹 {0}: 거의 같은 소스 {1}개'
similarity.later: 나중에 제출
similarity.left: 왼쪽
similarity.more_members: 외 {0}개
similarity.more_pairs: '목록에 없는 쌍이 {0}개 있습니다. 더 보려면 --limit을 쓰세요.'
similarity.no_pairs: 유사도에 반영되는 코드가 겹치는 쌍이 없습니다.
similarity.no_passages: 보여 줄 만큼 긴 일치 구간이 없습니다.
similarity.no_such_pair: '{0}번 쌍이 없습니다. 목록에 있는 쌍은 {1}개입니다'
similarity.no_such_problem: '이 과제에 없는 문제입니다: "{0}"'
similarity.not_a_pair: 두 제출은 서로 다른 학생이나 팀이 같은 문제에 낸 것이어야 합니다
similarity.not_checked: '{0}번 제출은 이 검사의 대상이 아닙니다'
similarity.of_pair: '유사도: {0}'
similarity.of_problem: '{0}. {1} (제출자: {2})'
similarity.other_files: '아는 언어의 소스 파일이 아니어서 건너뜀: {0}'
similarity.pair: 쌍
similarity.passage: 구간
similarity.right: 오른쪽
similarity.see_files: 유사도가 높다고 해서 베낀 것은 아닙니다. 한 쌍을 나란히 보려면 --pair와 쌍의 번호를 덧붙이세요.
similarity.see_submissions: '유사도가 높다고 해서 베낀 것은 아닙니다. 한 쌍을 나란히 보려면 --pair 12,15처럼 두 제출 번호를 덧붙이세요.'
similarity.similarity: 유사도
similarity.too_few: '학생 두 명 이상의 소스 파일이 필요합니다(파일 {0}개, 학생 {1}명)'
similarity.two_submissions: 12,15 같은 제출 번호 두 개
similarity.typical: '학생별 최고 유사도의 중앙값은 {0}입니다. 이보다 훨씬 높은 쌍을 살펴보세요.'
