# The parts from which a rule without `says` is worded.
rule.abs: '|{0}|'
rule.and: '{0}, 그리고 {1}'
rule.at_least: '{0} 이상이다'
rule.at_most: '{0} 이하이다'
rule.between: '{0} 이상 {1} 이하이다'
rule.brackets: '({0})'
rule.cells: '{0} 칸'
rule.covered: '{0}에 덮인 칸'
rule.equal: '{0}이다'
rule.formula: '{0} {1} {2}'
rule.greater: '{0}보다 크다'
rule.groups: '{0}끼리 변을 맞대어 이룬 덩어리'
rule.less: '{0}보다 작다'
rule.max: '{0} 중 가장 큰 것'
rule.min: '{0} 중 가장 작은 것'
rule.no_path: '{0}에서 {1}까지 {2}만 지나서는 갈 수 없다'
rule.not: '다음은 성립하지 않는다: {0}'
rule.number: '{0}의 수'
rule.number_is: '{0}의 수는 {1}'
rule.one_if: '(조건 "{0}"에 맞으면 1, 아니면 0)'
rule.or: '{0}, 또는 {1}'
rule.path: '{0}에서 {1}까지 {2}만 지나서 갈 수 있다'
rule.quotient: '{0} ÷ {1}의 몫'
rule.remainder: '{0} ÷ {1}의 나머지'
rule.remainder_is: '{0} ÷ {1}의 나머지는 {2}'
rule.sentence: '{0}.'
rule.short_formula: '{0}{1}{2}'
rule.unequal: '{0} 이외의 값이다'
rule.value_is: '{0}의 값은 {1}'

# Common roles and points, for a spec whose legend does not name them.
usual.black: 검은색
usual.blue: 파란색
usual.box: 상자
usual.door: 문
usual.empty: 빈 칸
usual.exit: 출구
usual.fire: 불
usual.green: 초록색
usual.hole: 구멍
usual.ice: 얼음
usual.key: 열쇠
usual.land: 땅
usual.obstacle: 장애물
usual.red: 빨간색
usual.road: 길
usual.robot: 로봇
usual.rock: 바위
usual.sea: 바다
usual.tree: 나무
usual.water: 물
usual.white: 흰색
