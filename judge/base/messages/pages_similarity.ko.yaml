# The pages of a similarity check.

page.similarity.title: 유사도
page.similarity.lead: 서로 가장 비슷한 제출입니다. 변수 이름, 줄 배치, 주석, 시작 코드, 대부분이 똑같이 쓴 코드는 반영하지 않습니다. 유사도가 높다고 해서 베낀 것은 아니며, 점수도 바뀌지 않습니다.
page.similarity.pair_lead: 일치하는 구간은 번호와 색이 같습니다. 회색 기울임꼴 줄은 시작 코드이거나 대부분이 똑같이 쓴 줄입니다.
page.similarity.all_problems: 모든 문제
page.similarity.students: "제출자:"
page.similarity.typical: "최고 유사도의 중앙값:"
page.similarity.common_source: "대부분이 같은 소스를 냈으므로 시작 코드로 봅니다. 제출자:"
page.similarity.group_lead: "거의 같은 소스를 낸 제출자:"
page.similarity.compare: 비교
page.similarity.more: 쌍 더 보기
page.similarity.passages: "일치 구간의 줄 번호:"
page.similarity.first_attempt: "이 문제에 처음 제출한 시각:"
