# The painter, in which users edit their own input.
page.painter.absent: past the end of the row
page.painter.add: Add
page.painter.add_case: Add a case
page.painter.case: 'Case (of {count})'
page.painter.case_too_large: This case is too large to paint. It is kept as it is in the text.
page.painter.cell_help: Click an empty cell to add an item. Drag an item to move it, and click it to turn or remove it.
page.painter.copy: 'Grid (of {count})'
page.painter.drag_paints: Paint by dragging a finger
page.painter.end_row: End the row here
page.painter.help: Click or drag to paint.
page.painter.item: '{list}, item {number}'
page.painter.keys: "Arrow keys: choose a cell · Space: click · Shift+arrow keys: drag · Delete: erase · Ctrl+Z: undo"
page.painter.move: Move
page.painter.move_help: Drag an item to move it.
page.painter.point_help: Click a cell to put the point there.
page.painter.raise: Move earlier
page.painter.rectangle_help: Drag from one corner to the other to add a rectangle.
page.painter.redo: Redo
page.painter.remove: Remove
page.painter.remove_case: Remove this case
page.painter.remove_help: Click an item to remove it.
page.painter.row_help: Click the cell that is to be the last of its row.
page.painter.touch_help: Dragging a finger now scrolls the grid. Tap a cell to paint it.
page.painter.undo: Undo
