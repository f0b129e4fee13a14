# How a fix is shown.
help.no_fix: 'Do not search for a fix, which takes most of the time'
help.show_fix: 'Also show the edit that corrects the program, if one is found'

fix.faulty_lines: Where the mistake is
fix.gets: 'Result with the edit: {0}.'
fix.gets_on_test: 'Result with the edit: {0} on test {1} ({2}).'
fix.hot_lines: Where the time goes
fix.lines: '{0} lines'
fix.on_request: 'Try to find the change yourself first. To see it, add --show-fix to the command.'
fix.one_line: one line
fix.passes_all: 'With a small change to {0}, your program passes every test.'
fix.passes_small: 'With a small change to {0}, your program is right on this input and on every small test.'
fix.resembles: 'Its answers resemble those of a known mistake'
fix.second_fault: A second fault remains
fix.stops_at: 'It stops on line {0} of the code.'
fix.the_edit: The edit
fix.none_found: 'No small edit was found that corrects the program.'

fix.still_crashes: 'The program also crashes on another test. Check the sizes of its arrays and the depth of its recursion against the largest input.'
fix.still_index: 'The program also uses an index that is out of range on another test. Check that its arrays are large enough for the largest input.'
fix.still_memory: 'The program also uses too much memory on a larger test. Check the sizes of its arrays, and that a cell is added to the queue only once.'
fix.still_output: 'The program also prints too much on another test. Remove debugging lines, and check the loops that print.'
fix.still_recursion: 'The program''s recursion also goes too deep on a larger test. Use a loop with a queue or a stack instead.'
fix.still_recursion_limit: 'The program also reaches Python''s limit of 1,000 nested calls on a larger test. Call sys.setrecursionlimit(10**6) at its start, or use a loop with a queue or a stack.'
fix.still_slow: 'The program is also too slow on a larger test. Look for work that is repeated, such as a cell that is visited many times.'
fix.still_wrong: 'The program also gives a wrong answer on a larger test. Check the ranges of its numbers, and any value that stands for infinity.'
