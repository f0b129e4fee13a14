# Measuring a problem's tests with edits of its accepted solutions.
edits.advice: '--strengthen 옵션을 쓰면 이를 잡아내는 테스트를 추가합니다'
edits.all_caught: '수정 {0}개 중에서 틀렸는데도 모든 테스트를 통과하는 것은 찾지 못했습니다'
edits.an_edit: '{0} 파일의 {1}번째 줄을 고친 풀이'
edits.fails_unedited: '모든 테스트를 통과하지만 올바른 입력 "{0}"에서는 틀립니다. 이 풀이나 기준 풀이 중 하나가 잘못되었습니다'
edits.more: '모든 테스트를 통과하는 수정이 {0}개 더 있습니다. --json 옵션으로 전부 볼 수 있습니다.'
edits.no_inputs: '입력 형식과 기준 풀이가 모두 있어야 하므로, 풀이를 수정해 테스트 강도를 재는 검사는 건너뛰었습니다'
edits.none: '만들어 빠르게 실행할 수 있는 수정이 없어서, 이 풀이로는 테스트 강도를 재지 않았습니다'
edits.output: 수정한 풀이의 출력
edits.survive: '수정 {1}개 중 {0}개는 틀렸는데도 모든 테스트를 통과합니다'
edits.survivor: '{0}:{1} 줄을 이렇게 고치면 모든 테스트를 통과하지만, 다음 입력에서는 {2} 판정을 받습니다:'
edits.unconfirmed: '확인하지 못한 수정이 최대 {0}개 더 있습니다'
help.no_edits: '정답 풀이를 조금씩 수정해 테스트 강도를 재는 검사를 건너뜁니다'
