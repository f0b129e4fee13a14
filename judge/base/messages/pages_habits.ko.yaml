page.error.search: 이 이름으로 문제 검색하기
page.filter.guessed: '이름이 정확히 일치하는 문제가 없어 다음 문제의 제출을 표시합니다:'
page.filter.no_such_problem: '이름이 정확히 일치하는 문제가 없습니다:'
page.filter.similar: 이 중에 찾는 문제가 있나요?
page.filter.what_to_type: 문제의 제목이나 ID, 또는 다른 채점 사이트의 문제 번호를 입력하세요.
page.filter.what_to_type_in_contest: 문제 번호(A, B, …)나 제목을 입력하세요.
page.solve.same_format_as: '입출력 형식이 같은 문제:'
page.solve.same_function_as: '함수 형식이 같은 문제:'
