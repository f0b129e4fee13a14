# Specs, inputs, statements, checkers, and verifying a problem.

catalogue.duplicate: '"{0}" is already a name of the problem {1}'
catalogue.unknown: unknown problem "{0}"

package.bad_id: '"{0}" cannot be a problem''s id; use up to {1} ASCII letters, digits, - or _'
package.file_twice: 'this file name appears twice'
package.long_name: 'the name is longer than {0} bytes'
package.one_spec: 'the archive must contain exactly one problem.yaml, but it contains {0}'
package.rename_folder: 'Rename its folder'

expression.a_value: a number or a name
expression.an_operator: an operator
expression.arithmetic: '"{0}" overflows or divides by zero'
expression.connected_usage: 'connected takes two points, followed by one or more roles'
expression.covered_usage: 'covered takes the name of one list that has `at`'
expression.ends_early: '"{0}" ends where {1} was expected; inside [ ] or { }, an expression with a comma needs quotes'
expression.no_grid_here: '{0}(…) cannot be used here; only min, max and abs are allowed'
expression.no_value: '{0} has no value yet at this point'
expression.too_long: the expression is longer than {0} characters
expression.unexpected: in "{0}", expected {1} at "{2}"
expression.unknown_function: unknown function "{0}"
expression.unknown_name: unknown name "{0}"

spec.an_interval: a number or LOW..HIGH within {0}
spec.bad_axes: 'expected row and col once each, and also layer if the grid has layers'
spec.bad_cells: 'expected a map from symbols to roles, or a range of letters or numbers such as a..z or 1..6'
spec.bad_input: 'this input is not valid at its line {0}, column {1}: {2}'
spec.bad_name: '"{0}" cannot be a name: use letters, digits and _, and start with a letter. The words "and", "or", "not" and "answer" are reserved'
spec.bad_separator: the separator must be "" or " "
spec.bad_symbol: '"{0}" cannot be a cell: it must be visible ASCII, and it must be one character if there is no separator'
spec.bad_tolerance: 'answers that are real numbers need a tolerance between 0 and 1, as in `checker: {use: tolerance, within: 1e-6}`'
spec.border_needs_room: a grid with a border needs at least 3 rows and 3 columns
spec.empty_list: this must not be empty
spec.empty_range: the range {0} is empty
spec.grid_too_large: 'these ranges allow a grid larger than the limit of {0} cells (`grid_cells` in judge.yaml)'
spec.legend_clash: '"{0}" is both a variable and a role, so this would describe both; rename one of them'
spec.long_run: 'a range of cells can have at most {0} symbols; for more, use `values` instead of `cells`'
spec.needs_format: '"{0}" needs an input format, but this problem has `input: raw`'
spec.never_read: '{0} does not appear on any line of the input'
spec.no_kind: 'the key that gives the kind of this entry is missing'
spec.no_points: at least one subtask must be worth some points
spec.no_subtasks: 'this names subtasks, but the problem has no `subtasks`'
spec.not_read_yet: '{0} must be on an earlier line of the input'
spec.one_cell: expected one kind of cell, not a range
spec.one_grid: 'only the first grid of the input may be a `sparse` or a `board`'
spec.one_of_keys: 'expected exactly one of these keys: {0}'
spec.repeated: '"{0}" is used twice'
spec.route_checker: '`checker: route` and a shortest_path reference with `route` must be used together, and without `output`'
spec.run_is_word: 'the tests contain "{0}" as one word, because they use version 1 of the test plan; to read it as a range, run with --update-lock --new-plan'
spec.sample_disagrees: 'the reference disagrees with this sample''s output: {0}'
spec.several_cells: '"{0}" would be printed as one word. Write a range as 1..6 or a..f, and give every other cell its own key. If it really is one word, use it in a sample'
spec.share_a_role: 'Only a range of letters or numbers can share a role, as in `a..f: key`'
spec.side_bounds: '{0} is the length of a side of the grid, so its range must be within 1..{1}'
spec.undeclared: '"{0}" is not in `vars` and is not a coordinate of a point'
spec.unknown_role: unknown role "{0}"

reference.a_reference: '{use: NAME, …}, {file: PROGRAM} or none'
reference.bad_offset: 'an offset must not be zero or equal to another offset'
reference.bad_output: 'the output must contain {answer} and may contain {case}; nothing else is allowed in braces'
reference.corners: '`corners` is required for king moves and is not allowed for other moves; its values are allowed, barred_by_both and barred_by_either'
reference.needs_dense: flood_fill prints the grid, so the input must have a `grid`
reference.negative_cost: a cell that can be entered must not cost less than 0
reference.none: 'this problem has no reference solution, so answers are known only for its own tests'
reference.not_one_cell: this must be exactly one cell, but an input has {0}; limit the role with `markers`
reference.offset_size: 'an offset must be a list of {0} numbers'
reference.one_extra: '`break`, `jump` and `count: length` cannot be combined, and of these only `break` can be used with `route`'
reference.one_way: 'for `components`, the opposite of every move must also be a move'
reference.one_word: 'with `checker: route` this must be one word, because it is printed instead of the length'
reference.output_unused: '`output` applies only to a built-in reference; a reference program formats its own answer'
reference.route_letters: expected {0} different letters, one for each move in order
reference.unknown_place: '"{0}" is neither a point nor a role'

test.bad_generated: '{0} printed an invalid input, at its line {1}, column {2}: {3}'
test.bad_size: '"{0}" is not a size; write min, max, row, column, any, or one length for each side, as in 8x8 or 5..9xmax'
test.checker_not_comparison: 'a test can have its own comparison only if both it and the problem''s checker are `tokens`, `lines` or `tolerance`'
test.checker_not_program: '`arguments` are for a checker program or an interactor, and this problem has neither'
test.default_refused: 'the default tests do not suit this problem, so write your own `tests`: {0}'
test.empty_folder: 'there is no NAME.in file in "{0}"'
test.empty_subtask: no test belongs to the subtask "{0}"
test.follows_from_grid: '{0} is determined by the grid, so a test cannot set it; use `size` or `density`'
test.gave_up: 'could not generate "{0}" in {1} attempts. In the last attempt, {2}'
test.graded: 'the family `{0}` needs at least one kind of cell to use, and cannot have `connect` or `plug` because it has no walls'
test.in_no_subtask: 'the test {0} does not meet the bounds of any subtask'
test.needs_answer: 'the test {0} has no answer file, and there is no reference solution to compute the answer'
test.rival_files: '{0} and {1} are two files for one test; remove or rename one'
test.no_default: 'raw input has no default tests; list yours under `tests`'
test.no_free_points: 'this problem''s input does not give the coordinates of any point, so there are no points to place'
test.no_terrain: 'this family needs to know which cells are open and which are blocked; add `terrain: {open: ROLE, blocked: ROLE}`'
test.none: the problem has no tests
test.none_so_small: 'no valid input has {0} cells or fewer'
test.not_a_map: '"{0}" takes a value or a list, not a map'
test.not_square: 'the size {0} gives different lengths to two sides that are both {1}'
test.outside_subtask: 'the test {0} does not meet the bounds of its subtask "{1}"'
test.size_outside: the size {0} is outside the problem's bounds, {1}
test.too_exhaustive: 'there are more than {0} grids to enumerate; lower max_cells, or name fewer cells in `with`'
test.too_many: 'this generates more than the limit of {0} tests (`tests` in judge.yaml)'
test.unknown_family: unknown family "{0}"
test.unwanted: '"{0}" was false'
test.unwanted_answer: 'the answer was {1}, and "{0}" was false'

tool.compile_error: "{0} does not compile:\n{1}{2}"
tool.exit_status: it exited with status {0}
tool.failed: 'the problem''s program {0} failed: {1}'
tool.gives_scores: 'the problem''s program {0} gives a score to each test, which is not supported'
tool.hides_result: 'the problem''s program {0} can give partial results, but testlib does not report them when there are `arguments`; remove the `arguments`'
tool.memory: it used too much memory
tool.output: 'it wrote too much output'
tool.signal: it was killed by signal {0} ({1})
tool.time: it did not finish in time
tool.unknown_language: 'the language of "{0}" is unknown, because its file extension is not recognised'

input.a_case_count: the number of cases
input.a_line: the line `{0}`
input.a_row: row {0} of {1}
input.a_sentinel: another case or the closing line `{0}`
input.border: every cell on the border must be "{0}"
input.case_count: the number of cases is {0}, but must be {1}
input.cell_range: this cell is {0}, but must be {1}
input.ends_early: the input ends where {0} was expected
input.extra: 'the input should have ended, but continues with "{0}"'
input.listed_twice: this cell is listed twice
input.marker_count: the number of "{0}" cells is {1}, but must be {2}
input.not_integer: expected a whole number with no leading zero or plus sign, found "{0}"
input.out_of_range: '{0} is {1}, but must be {2}'
input.point_cell: '{0} must be on a cell that is {1}, but this one is {2}'
input.point_outside: '{0} is outside the grid: {1} is {2}, but must be {3}'
input.promise: 'the input is rejected by the promise program {0}'
input.requirement: 'this rule is broken: {0}'
input.row_length: row {0} has {1} cells, but {2} is {3}
input.the_width: the width
input.too_many_cases: there are more than {0} cases
input.total_cells: 'the cases have {0} cells in total, but may have at most {1}'
input.unknown_cell: '"{0}" is not a cell; expected one of: {1}'
input.word_count: expected {0}, but the number of values on this line is {1}

statement.aliases: 'also called {0}'
statement.author: Author
statement.constraints: Constraints
statement.credits: Credits
statement.dialogue: Dialogue
statement.input: Input
statement.license: Licence
statement.limits: 'Limits: {0}, {1}'
statement.no_editorial: '{0} has no editorial'
statement.output: Output
statement.rights_owner: Rights
statement.sample: Sample {0}
statement.source: Source
statement.subtasks: Subtasks

describe.border: Every cell on the border is {0}.
describe.case_count: There are {0} to {1} cases.
describe.cases_counted: 'The first line contains the number of cases. Each case is:'
describe.cases_to_end: 'The cases continue until the end of the input. Each case is:'
describe.cases_to_sentinel: 'The input contains several cases and ends with the line {0}. Each case is:'
describe.cell_range: Every number in the grid is from {0} to {1}.
describe.col: column
describe.cols: the number of columns
describe.coordinate: 'the {0} of {1}'
describe.distinct: No cell is listed twice.
describe.each_number: each number
describe.free: an open cell
describe.goal: the goal
describe.joined_rows: '{0} lines of {1} characters each, with no spaces'
describe.layer: layer
describe.layered_rows: '{0} layers, one after another, each as {1}'
describe.layers: the number of layers
describe.letter: a letter
describe.line: A line with {0}
describe.listed_count: the number of cells listed
describe.listing: '{0} lines, each with the position ({2}) of {1}, counted from {3}'
describe.marker_between: The number of {0} cells is from {1} to {2}.
describe.marker_exactly: The number of {0} cells is exactly {1}.
describe.needs: '{0}; these points are given only if you also pass {1}'
describe.no_more_limits: 'no additional constraints'
describe.number: 'a number'
describe.number_rows: '{0} lines of {1} whole numbers each, separated by spaces'
describe.or: '{0} or {1}'
describe.point_cell: The cell at {0} is {1}.
describe.points: 'Positions are (row, column), counted from {0} at the top left.'
describe.points_layered: 'Positions are (row, column, layer), counted from {0}.'
describe.row: row
describe.rows: the number of rows
describe.side: 'the number of rows, which is also the number of columns'
describe.spaced_rows: '{0} lines of {1} cells each, separated by spaces'
describe.start: the start
describe.subtask: '{0} ({1} points)'
describe.total_cells: All the cases together have at most {0} cells.
describe.wall: a wall

check.ends_early: 'The output ends too early: "{0}" should come next.'
check.extra: 'Line {0} of the output: it should have ended, but continues with "{1}".'
check.mismatch: 'Line {0} of the output: expected "{1}", found "{2}".'
check.mismatch_at: 'Line {0} of the output, from column {1}: expected "{2}", found "{3}".'
check.no_output: The program printed nothing; expected "{0}".
check.rejected: The problem's checker rejected the output.
check.says: 'The problem''s checker says: {0}'
check.spacing: 'Line {0} of the output: the words are right, but the white space differs, and this problem checks white space.'
check.team_says: 'The problem''s checker says: {0}'

route.beats_reference: 'a solution found a valid route of length {0}, but the reference answers {1}, so the reference is wrong'
route.blocked: Move {0} enters the blocked cell ({1}, {2}).
route.corner: 'Move {0} goes diagonally past a blocked corner, which is not allowed.'
route.count: The length should be "{0}", but is "{1}".
route.elsewhere: The route ends at ({0}, {1}), which is not the goal.
route.extra: 'The output should have ended, but continues with "{0}".'
route.length: The route should have {0} letters, but has {1}.
route.letter: Move {0}, at "{1}", is not one of the letters {2}.
route.off_grid: Move {0} leaves the grid.

finding.failed: FAIL
finding.passed: ok
finding.skipped: skip
finding.warning: warn

lock.agrees: 'every test matches problem.lock'
lock.answer: the answer to {0} is different
lock.changed: 'the tests differ from problem.lock: {0}. If you intended this change, run again with --update-lock'
lock.count: there were {0} tests, and now there are {1}
lock.family: the family {0} was version {1}, and is now {2}
lock.input: the input of {0} is different
lock.missing: 'there is no problem.lock to record the tests; run with --update-lock to write it'
lock.new_plan_alone: '--new-plan changes problem.lock, so it needs --update-lock'
lock.newer_plan: 'the tests use version {0} of the test plan; --update-lock --new-plan changes them to version {1}'
lock.plan: test {0} was "{1}", and is now "{2}"
lock.unknown_plan: 'the test plan has version "{0}", but this release supports only versions 1 to {1}'
lock.written: wrote {0}

verify.a_cell: a cell
verify.barely_slow: 'only slightly too slow: it took {0} and the limit is {1}, so it may pass on a faster machine'
verify.bound_missed: '{0} does not reach its bound of {1} in any test; the nearest value is {2}'
verify.bounds: the tests reach every bound
verify.bounds_nearly: 'the tests reach every bound, or come within 10% of it'
verify.brute_force: 'agrees with the answers on the {0} tests of at most {1} cells'
verify.case_count: the number of cases
verify.duplicate: 'the test {0} is the same as {1}'
verify.grid_cells: 'the number of cells in a grid'
verify.in_subtask: 'in the subtask "{0}": {1}'
verify.no_accepted: there is no solution in {0} to check the reference against
verify.no_answer: 'the reference prints nothing for {0}. If an empty answer can be right, add a sample that has one'
verify.no_samples: the problem has no samples
verify.no_statement: there is no {0}
verify.no_toolchain: '{0} is not installed'
verify.none: this workspace has no problems
verify.not_canonical: 'the test {0} changes when it is parsed and printed again'
verify.not_quick: 'skipped because of --quick'
verify.on_test: '{0} on {1}'
verify.one_answer: every test has the same answer
verify.raw: the input is raw, so it is checked only by a promise program, and cannot be drawn or shrunk
verify.reference_disagrees: 'the reference disagrees with the answer given for {0}: {1}'
verify.role_unused: no test has a cell that is {0}
verify.same_answers: '{0} of {1} tests have the same answer, so a program that only prints that answer would pass most tests; use `want` or `best_of` to get other answers'
verify.slow: '{0}, which is more than half the time limit'
verify.sound: 'passed all checks'
verify.subtask: the subtask "{0}" has {1} tests
verify.tests: 'all tests are valid (tests: {0}; different answers: {1})'
verify.time_by_reference: 'suggested time limit: {0}, since the reference takes {1}'
verify.time_by_solution: 'suggested time limit: {0}, since {1} takes {2}'
verify.total_cells: 'the number of cells in one input'
verify.unexpected: 'got {0}, which is not the result that its folder requires'
verify.unknown_folder: 'this folder''s name is not a known result, such as accepted or wrong_answer'
verify.unsound: 'failed verification'
verify.usage: 'AC in {0} (limit {1}), using {2} (limit {3})'
verify.which: 'name the problems to verify, or use --all'
verify.with_score: '{0}, score {1}'

strength.a_variant: 'a program that behaves as if {0}'
strength.added: 'added {0}, to catch {1}'
strength.advice: 'Use --strengthen to search for a test that catches it'
strength.all_caught: 'the tests catch all {0} wrong variants of the reference'
strength.another_way: '{0}, in another way'
strength.caught_by: caught by
strength.count: tests
strength.none_found: 'no input was found that catches the remaining wrong solutions and variants'
strength.none_needed: 'every wrong solution and variant is already caught, so no test was added'
strength.solution: wrong solution
strength.survives: 'none: it is not caught'
strength.survivor: 'no test of up to {1} cells catches {0}; use --strengthen to add such a test'
strength.variant: 'variant that behaves as if…'
strength.variant_row: '{0}'

scaffold.already: '{0} is already a workspace.'
scaffold.cases: 'One input contains several cases. The number of cases comes first, unless `until` says how the input ends.'
scaffold.checker: 'How an output is checked: tokens, lines, a tolerance, any shortest route, or a program.'
scaffold.input: "The lines, grids and lists of the input, in order. `cells` gives each symbol a role; write \"#\" in quotes.\nThe generator, the validator and the statement's input section are all derived from this."
scaffold.interactor: 'The program that interacts with the solution. Only this program sees the input.'
scaffold.legend: 'What the roles, points and variables mean, in the words of the statement.'
scaffold.limits: 'The limits for C++; slower languages get higher ones. `gridjudge problem verify` suggests a time limit.'
scaffold.next: 'Next: {0}'
scaffold.no_tests: "Without `tests`, the judge generates a default plan for this problem. To add your own tests to it:\ntests:\n  - default\n  - {family: maze, size: max, loops: 0.1}"
scaffold.not_a_block: 'a spec can be copied only if each of its top-level keys starts a line'
scaffold.output: 'The format of the line that contains each case''s answer.'
scaffold.points: 'Named cells, with coordinates counted from 0. `cell` is the role that the cell must have.'
scaffold.problem: 'Created {0} as a copy of {1}:'
scaffold.promise: 'A program that rejects invalid inputs, for rules that `require` cannot express.'
scaffold.reference: "The reference solution, which computes the answers: `file: solve.cpp`, or `use:` with one of\nreachable, area, components, shortest_path, cheapest_path, spread and flood_fill."
scaffold.require: 'Additional rules that every input must satisfy.'
scaffold.samples: 'Calculate the outputs yourself. They are checked against the reference solution.'
scaffold.subtasks: Partial scores. A test belongs to every subtask whose bounds it meets.
scaffold.terrain: 'The roles that mazes and other families use for their open and blocked cells.'
scaffold.tests: 'A list of values generates one test for every combination. Remove this key to get the default plan.'
scaffold.title: 'Plain text, or {en: ..., ko: ...}. Write the statement in statement.en.md or statement.ko.md.'
scaffold.unknown_pattern: 'unknown pattern "{0}"'
scaffold.vars: 'Each number of the input, with its range. A bound may use earlier variables, as in K: 1..R*C.'
scaffold.workspace: 'Created a workspace in {0}:'

image.missing: 'the problem''s folder has no such file'
image.not_shown: 'the statement''s image "{0}" cannot be shown: {1}'
image.outside: 'it must be a file in the problem''s folder'
image.too_large: 'the images of a statement may be at most {0} in total'
image.type: it must be a PNG, JPEG, GIF or SVG file
help.new_plan: 'With --update-lock, change to the newest version of the test plan'
