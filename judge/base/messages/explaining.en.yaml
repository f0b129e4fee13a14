# Pictures and explanations.

picture.blocks: 'Each square represents {0} cells.'
picture.case: 'Case {0} of {1}'
picture.close_up: 'The picture on the left is an enlarged view of the {0} cells in the blue frame.'
picture.faults: '{0} marks where your output differs (cells: {1}).'
picture.goal: the goal
picture.grid: the grid
picture.layer: '{0}, layer {1}'
picture.miniature: 'The same shape at {0}'
picture.pixels: 'Each pixel is the average of {0} cells.'
picture.reference: the reference
picture.some_figures: '{0} of the {1} pictures are shown.'
picture.some_layers: '{0} of its {1} layers are shown.'
picture.stars: 'At this size, * is shown instead of brackets.'
picture.start: the start
picture.tenths: 'At this size, the numbers are scaled to the range 0 to 9.'
picture.your_route: your route

reasoning.best_route: 'The arrows show one of the best routes.'
reasoning.broken: 'A marked cell is a wall that the route breaks.'
reasoning.cells: Numbers count the cells from the start.
reasoning.costs: Numbers are the least cost of getting to each cell.
reasoning.days: Numbers are the step at which each cell is reached.
reasoning.groups: 'Cells with the same letter are in the same group.'
reasoning.jumped: A marked cell is where a jump lands.
reasoning.lengths: Numbers are the distance from the start.
reasoning.moves: Numbers count the moves from the start.
reasoning.never: Marked cells are never reached.
reasoning.no_route: The goal cannot be reached.
reasoning.reached: 'Each reachable cell shows its number of moves from the start.'

direction.down: down
direction.in_layers: 'by ({0}, {1}, {2})'
direction.left: left
direction.next_layer: to the next layer
direction.other: 'by ({0}, {1})'
direction.previous_layer: 'to the previous layer'
direction.right: right
direction.up: up

explain.cases_up_to: '{0} cases of up to {1}'
explain.cells: cells
explain.clue: 'Clue: {0}'
explain.dialogue: 'dialogue (< read by your program, > written by it)'
explain.endless: 'It exceeds a limit even on this small input. Look for a loop that never ends, or a cell that is visited repeatedly.'
explain.graded_otherwise: 'Grading stops at a different failure: {0} on {1}.'
explain.hole: 'It passes all {0} of the problem''s tests, so the tests miss this mistake. Please send this input to the problem''s setter.'
explain.is_the_solution: 'this is the solution file itself; choose another file to write to'
explain.likely: 'Likely mistake: {0}'
explain.needs_size: 'only on large inputs, from {0}'
explain.no_likeness: 'Its behaviour does not clearly match any known mistake. Trace your program on this input by hand.'
explain.no_likeness_large: 'No small failing input was found. Run your program on this input, and check the sizes of its arrays and the ranges of its numbers.'
explain.no_place: 'cannot write a file here: it is a folder, or its folder does not exist'
explain.none_found: 'It also passed {0} more inputs that were generated to look for a failure.'
explain.nothing_to_write: 'not written, because there is no failing input'
explain.out_of_time: 'The time ran out before the explanation was finished: a smaller input may also fail, and a known mistake may match. Use a longer --budget to give it more time.'
explain.saved: 'The input is too long to show. It was saved in {0}.'
explain.size: size
explain.smallest_input: 'smallest failing input found: {0}'
explain.whole_test: 'a failing test: {0}'
explain.smallest_test: 'smallest failing test: {0} bytes'
explain.too_costly: 'It exceeds a limit on this large input. Check how its time, memory and output grow with the size of the input.'
explain.too_long: 'The input is too long to show. Use --save FILE to write it to a file.'
explain.unfinished: 'The time ran out before the search was finished. Use a longer --budget to give it more time.'
explain.unsteady: 'The program does not always give the same result for this input:'
explain.unsteady_hint: Look for a variable or array that is read before it is set, an index out of range, random numbers, or threads.
explain.unsteady_input: 'answers differently each time, on {0}'

likeness.as_if: 'It answers as if {0}. {1}'
likeness.known: 'It answers like a known solution with this mistake. {0}'
likeness.several: 'More than one mistake gives these answers: {0}.'
likeness.tally: 'This matches {0} of {1} failures.'

pattern.always: 'It fails on all {0} inputs that were tried. Check how it reads the input and writes the answer.'
pattern.extra_output: 'The output contains the right answer, but also other text. Remove prompts and debugging lines.'
pattern.nearly: 'Every wrong answer is within 0.5% of the right one.'
pattern.no_output: Whenever it fails, it prints nothing at all.
pattern.no_repeats: It prints the right numbers, but each only once.
pattern.only_impossible: 'It fails only on inputs where the answer is "impossible".'
pattern.only_oblong: It passes every square grid that was tried.
pattern.only_start_is_goal: 'It fails only when the start is also the goal.'
pattern.only_together: Each of these cases passes when it is run alone.
pattern.opens_a_file: 'Remove the code that opens the file first. Until then, the rest of the program cannot be checked.'
pattern.reordered: 'It prints the right numbers in the wrong order.'
pattern.spelling: Its output differs from the answer only in spacing or letter case.
pattern.too_large_by: 'Whenever it is wrong, its answer is too large by {0}.'
pattern.too_small_by: 'Whenever it is wrong, its answer is too small by {0}.'
pattern.waits: 'On every input, the program and the judge wait for each other.'
pattern.wraps: 'Its answer is the right answer without the high bits, as after an integer overflow.'

progress.comparing: Comparing with known mistakes
progress.fixing: Searching for a fix
progress.confirming: Confirming
progress.grading: 'Grading {0}/{1}: {2}'
progress.line: '{0} · {1} runs · {2}/{3} s'
progress.searching: Looking for a failing input
progress.shrinking: 'Shrinking: it fails on {0}'

size.capped: 'It fails as soon as the answer is greater than {0}, but passes on a larger grid with a smaller answer.'
size.cut_down: 'A failing test was cropped to smaller sizes.'
size.estimate: 'At that rate, the limit is reached at about {0} cells.'
size.explodes: 'It uses {0} of memory for only {1} cells, and its time grows extremely fast with the size.'
size.family: 'Grids of the shape "{0}" were tried at many sizes.'
size.follows: 'On {0} grids of the same size, its time grows with {1}.'
size.follows_frontier: the length of the queue
size.follows_sources: the number of sources
size.follows_steps: the number of steps
size.follows_walls: the number of walls
size.growth: '{0} times the cells took {1} times as long.'
size.growth_at_least: '{0} times the cells took at least {1} times as long.'
size.is_linear: 'This growth is normal for a single search, so look for slow input, output or containers.'
size.overruns: 'It passes on small grids, but goes past the end of an array on large ones, even if the grid is a single corridor.'
size.range: 'It passes at {0} and fails at {1}.'
size.should_be_linear: 'If a search visits each cell once, its time grows only in proportion to the number of cells.'
size.too_deep: 'It passes on small grids, but exceeds the recursion limit on large ones.'

variant.before_first: 'it stepped before the first {0}'
variant.both_lines: row or column
variant.column: column
variant.corners_both: 'only two walls blocked a diagonal move'
variant.corners_either: 'one wall blocked a diagonal move'
variant.corners_free: 'walls never blocked a diagonal move'
variant.counts_cells: it counted cells, not moves
variant.counts_day_zero: it counted the start as a step
variant.counts_moves: it counted moves, not cells
variant.counts_twice: it counted a cell each time that it was queued
variant.depth_first: it searched depth first and kept the first route
variant.diagonals: it moved diagonally too
variant.from_corner: it started at the top left corner
variant.idle_is_impossible: 'a grid with nothing to spread to were impossible'
variant.negative_index: 'index -1 led to the opposite edge'
variant.never_moves: 'it never moved {0}'
variant.next_row: 'the end of one row were connected to the next row'
variant.no_bounds: it never checked the bounds
variant.no_diagonals: it never moved diagonally
variant.one_fewer: its limit were one too low
variant.one_more: its limit were one too high
variant.one_source: it spread from one source only
variant.past_last: 'it stepped past the last {0}'
variant.row: row
variant.shared_visited: 'the first visit to a cell prevented every later visit'
variant.skips_first: 'it never stepped into the first {0}'
variant.skips_first_cell: it did not count the cell that it starts from
variant.skips_last: 'it never stepped into the last {0}'
variant.sources_in_turn: 'it spread from the sources one after another'
variant.start_again: 'it visited the start again as a new cell'
variant.start_free: 'the cost of the first cell were not counted'
variant.start_is_no_goal: the start could not be the goal
variant.start_paid: 'the cost of the first cell were counted'
variant.swapped_bounds: it checked rows against the width and columns against the height
variant.swapped_coordinates: 'it swapped each point''s row and column'
variant.swapped_sides: 'it swapped the height and the width'
variant.unweighted: 'it took the route with the fewest moves and ignored the costs'
