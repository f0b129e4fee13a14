# The painter, in which users edit their own input.
page.painter.absent: 행의 끝을 벗어난 칸
page.painter.add: 추가
page.painter.add_case: 케이스 추가
page.painter.case: '케이스(총 {count}개)'
page.painter.case_too_large: 이 케이스는 너무 커서 칠할 수 없습니다. 텍스트에는 그대로 남습니다.
page.painter.cell_help: 빈칸을 클릭하면 항목이 추가됩니다. 항목을 끌면 옮겨지고, 클릭하면 방향이 바뀌거나 삭제됩니다.
page.painter.copy: '격자(총 {count}개)'
page.painter.drag_paints: 손가락으로 끌어서 칠하기
page.painter.end_row: 여기서 행 끝내기
page.painter.help: 클릭하거나 끌어서 칠하세요.
page.painter.item: '{list} {number}번 항목'
page.painter.keys: "방향키: 칸 선택 · 스페이스바: 클릭 · Shift+방향키: 끌기 · Delete: 지우기 · Ctrl+Z: 되돌리기"
page.painter.move: 옮기기
page.painter.move_help: 항목을 끌어서 옮기세요.
page.painter.point_help: 놓을 칸을 클릭하세요.
page.painter.raise: 앞으로 옮기기
page.painter.rectangle_help: 한 꼭짓점에서 맞은편 꼭짓점까지 끌면 직사각형이 추가됩니다.
page.painter.redo: 다시 하기
page.painter.remove: 삭제
page.painter.remove_case: 이 케이스 삭제
page.painter.remove_help: 삭제할 항목을 클릭하세요.
page.painter.row_help: 행의 마지막이 될 칸을 클릭하세요.
page.painter.touch_help: 지금은 손가락으로 끌면 격자가 스크롤됩니다. 칠할 칸은 한 번 누르세요.
page.painter.undo: 되돌리기
