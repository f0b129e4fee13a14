# Study tracks, and the filters of the list of problems
page.home.any_difficulty: 모든 난이도
page.home.show_tags: 태그 보기(풀이 힌트가 될 수 있습니다)
page.track.all: 모든 트랙
page.track.complete: 이 트랙의 문제를 모두 풀었습니다.
page.track.heading: 학습 트랙
page.track.lead: 트랙마다 한 가지 주제를 쉬운 문제부터 차례로 익힙니다.
page.track.next: 다음 문제
page.track.problems: "문제 수:"
page.track.start: 첫 문제
