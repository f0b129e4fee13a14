# The code editor, the user's own tests, and the comparison of two submissions.
page.compare.choose: Compare with
page.compare.cut: The sources differ in more lines than are shown here.
page.compare.differences: Differences
page.compare.link: Compare
page.compare.none: There is no other submission to this problem by the same author.
page.compare.number: Submission number
page.compare.same: The two sources are the same.
page.editor.comment: Comment
page.editor.find: Find
page.editor.go_to_line: 'Go to line {line}'
page.editor.height: Height of the editor
page.editor.keep_language: 'Keep {chosen}'
page.editor.keys: "Ctrl+Enter: run · Ctrl+F: find · Ctrl+H: replace · Ctrl+/: comment · Esc, then Tab: leave the editor"
page.editor.looks_like: 'This code looks like {found}, but the language is set to {chosen}.'
page.editor.marks: Marked lines
page.editor.plain: Plain text box
page.editor.search.all: All
page.editor.search.ask: Replace?
page.editor.search.find: 'Find:'
page.editor.search.hint: 'Enter: next · Esc: close'
page.editor.search.no: Skip
page.editor.search.replace: 'Replace:'
page.editor.search.replace_all: 'Replace all:'
page.editor.search.stop: Stop
page.editor.search.with: 'With:'
page.editor.search.yes: Replace
page.editor.switch_language: 'Switch to {found}'
page.editor.width: Width of the statement
page.tests.counterexample: 'Counterexample from #{submission}'
page.tests.keep: Keep as a test
page.tests.kept: This input is among your tests.
page.tests.lead: The counterexamples to your submissions are kept here. To add an input of your own, choose “My own input” and then “Keep as a test”.
page.tests.mine: My tests
page.tests.name: 'Test {number}'
page.tests.none: You have no tests for this problem yet.
page.tests.open: Open
page.tests.remove: Remove
page.tests.remove_confirm: Remove this test?
page.tests.too_long: This input is too long to keep as a test.
page.title.comparison: Compare two submissions
