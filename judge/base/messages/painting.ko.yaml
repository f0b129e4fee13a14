# The errors of the painter's route.
painting.a_list: '원소가 {0}개 이하인 목록'
painting.bad_cells: '"cells" 값은 수 {0}개의 목록이어야 합니다'
painting.bad_shape: '직접 그리는 격자는 문제에서 허용하는 모양이어야 하고 {0}칸을 넘을 수 없습니다'
painting.fixed_count: 개수가 정해져 있거나 격자에 따라 결정되므로 추가하거나 삭제할 수 없습니다
painting.raw: 이 문제의 입력은 격자로 정의되어 있지 않습니다
painting.too_large: '이 케이스는 너무 커서 칠할 수 없습니다. 격자를 모두 합쳐 {0}칸까지 칠할 수 있습니다'
painting.too_many: '항목, 격자, 케이스는 {0}개까지만 편집할 수 있습니다. 더 긴 입력은 텍스트로 작성하세요'
painting.unknown: '편집에 알 수 없는 "{0}" 값이 있습니다: "{1}"'
painting.wrong_cell: '{0}의 위치가 잘못되었습니다. 놓을 수 있는 곳은 {1}인데, 지금 놓인 곳은 {2}입니다'
