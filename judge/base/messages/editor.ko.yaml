# Starter code, and runs on several inputs.
field.input_or_inputs: '"input", "inputs" 중 하나만 보내세요'
field.inputs: '텍스트 1~{0}개의 목록'
starter.none: '{0} 언어에는 시작 코드가 없습니다'
starter.solution: 여기에 풀이를 작성하세요.
