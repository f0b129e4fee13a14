call.a_boolean: true or false
call.a_character: one ASCII character in quotes
call.a_comma_or: 'a comma or `{0}`'
call.a_list: a list
call.a_string: a string in quotes
call.an_integer: a whole number
call.bad_escape: this string has a backslash that does not start a valid escape
call.bad_value: '"{0}" is not a valid value here'
call.empty_grid: this is empty, but a grid and each of its rows must have at least one cell
call.expected: 'expected {0}, found: {1}'
call.missing_argument: 'the argument `{0}` is missing'
call.open_string: this string has no closing quote on its line
call.other_length: 'the length of this is {0}, but it must be {1}, which is {2}'
call.repeated_argument: 'the argument `{0}` is given twice'
call.too_many_arguments: 'this argument is extra: the number of parameters is {0}'
call.unknown_parameter: 'the function has no parameter "{0}"'
call.wrong_coordinate: 'this coordinate is {0}, but must be {1}'
call.wrong_item: 'the number of values in an item of {0} must be {1}, but this item has {2}'
call.wrong_length: 'the length of this is {0}, but must be {1}'
check.a_cell: '{0} (row {1}, column {2})'
check.item_count: '{0}: the count of {1} should be {2}, but is {3}.'
check.item_extra: '{0}: {1} should not be in it.'
check.item_missing: '{0}: {1} is missing.'
check.list_length: '{0}: expected a length of {1}, found {2}.'
check.string_from: '{0}, from index {1}: expected {2}, found {3}.'
check.the_result: The result
check.too_many_values: '{0}: it has many more values than expected.'
check.value: '{0}: expected {1}, found {2}.'
describe.any_order: Its items may be in any order.
describe.any_order_deep: Its items may be in any order, and so may the items of each list in it.
describe.cell_values: '{0} rows of {1} cells'
describe.changes: 'The function returns nothing. It changes {0} in place, and the final {0} is judged.'
describe.character_string: 'a string of {0} characters, each of which is one {1}'
describe.copy_values: '{0} grids, each with {1}'
describe.function: 'Write the function {0}.'
describe.given_as: '{0}, as {1}'
describe.item_spaced_string: 'one string of {0} items, each {1}, separated by spaces'
describe.item_string: 'one string of {0} items, each {1}, with no spaces'
describe.item_values: '{0} items, each {1}'
describe.layer_values: '{0} layers, each with {1}'
describe.listed_cells: 'the {0} cells that are {1}, each as [{2}], counted from {3}'
describe.point_argument: '{0}, as {1} ({2})'
describe.returns: 'The function returns a value of type {0}.'
describe.row_strings: '{0} rows, each a string of {1} characters'
describe.spaced_row_strings: '{0} rows, each a string of {1} cells separated by spaces'
function.bad_answer: 'an answer is not a result of the function: {0}'
function.bad_declaration: 'expected a type and a name, such as `int[][] maps`, found "{0}"'
function.bad_result: 'expected a result of type {0}, found "{1}"'
function.bad_signature: 'expected a signature such as `int solution(int[][] maps, int n)`; inside {…} it needs quotes'
function.cannot_change: 'a function cannot change `{0}` in place, because it is not a list'
function.cell_does_not_fit: '`{0}` cannot be {1}: a cell may be {2}, which does not fit in {3}'
function.does_not_fit: '`{0}` cannot be {1}: {2} may be {3}, which does not fit in {4}'
function.needs_tolerance: 'a result of type double needs a tolerance, such as `checker: {use: tolerance, within: 1e-6}`'
function.no_parameters: the function needs at least one parameter
function.no_sparse_grid: the input has no sparse grid
function.not_passed: 'the function must get the whole input, but no parameter gives it `{0}`'
function.not_with: 'a function problem cannot have `{0}`: each test is one call'
function.order_of_reals: '`any_order` cannot compare nested lists of doubles; use a checker program'
function.order_of_scalar: '`any_order` needs a result that is a list'
function.other_language: 'A solution to this problem is a function, and the judge cannot call a function in {0}. Use one of: {1}'
function.real: 'the parameter `{0}` cannot be double, because an input has only whole numbers and words'
function.reserved: '"{0}" cannot be a name, because it is reserved in one of the languages'
function.too_deep: '`{0}` has too many levels of lists; the most is {1}'
function.unknown_parameter: 'the parameter "{0}" is not the name of a variable, point, grid or list of the input'
function.unknown_type: 'unknown type "{0}"'
function.void_and_changes: 'a function has the result type `void` if and only if `changes` names the parameter that it changes'
function.wrong_type: '`{0}` cannot be {1}; use a type such as {2}'
help.starter: Print the code that a solution starts from
help.starter_language: 'The language, such as python; `doctor` lists the languages'
report.call: call
report.printed: printed (not judged)
report.returned: returned
report.value_after: 'your {0}'
scaffold.function: "A solution is this function. Each parameter names a part of the input; sizes need no parameter.\nThe reference still reads the input above, and prints the result as text."
statement.arguments: Arguments
statement.parameters: Parameters
statement.result: Result
statement.returns: Returns
statement.starter: 'For the starter code: {0}'
