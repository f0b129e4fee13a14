slip.boundary: 이 비교는 양쪽 값이 같을 때 잘못 판단합니다.
