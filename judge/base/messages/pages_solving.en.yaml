# The problem page and the submission page.
page.solve.ahead: "Submissions before yours in the queue:"
page.solve.no_worker: No running worker can judge this program. It is kept, and will be judged when a suitable worker is running.
page.solve.at_line: 'Line {line} of the input: {message}'
page.solve.back: Back to the problem
page.solve.best_score: Your best score
page.solve.grid: Grid to paint
page.solve.brush: Brush
page.solve.budget_spent: The search reached its time limit. There may be a smaller failing input, or a known mistake that matches.
page.solve.clear: Clear
page.solve.clues: Clues
page.solve.cols: Columns
page.solve.compile_log: Compiler messages
page.solve.cut: Some of these texts are too long, so only their first 64 KiB is shown.
page.solve.download: Download
page.solve.edit: Edit
page.solve.first_failure: 'First failure:'
page.solve.hidden: This problem is hidden from contestants.
page.solve.history: Earlier results
page.solve.invalid: This input is not valid.
page.solve.input_as_text: Input as text
page.solve.interactor_input: Only the judge sees this input. Your program learns about it through the dialogue.
page.solve.judged: Judged
page.solve.language_limits: The limits for this language
page.solve.latest: Your latest submissions
page.solve.layers: Layers
page.solve.valid: This input is valid.
page.solve.likely: Likely mistake
page.solve.log_in: Log in to run and submit
page.solve.memory_limit: Memory limit
page.solve.no_source: Write some code or open a file first.
page.solve.none_found: No failing input was found
page.solve.none_found_more: The failure did not happen again. The program may be very close to a limit, or may behave differently on each run.
page.solve.number: Number to paint
page.solve.own_input: My own input
page.solve.passed: '{passed} of {total} passed'
page.solve.pause: Pause
page.solve.play: Play
page.solve.reload: Reload to see the latest state.
page.solve.rows: Rows
page.solve.run: Run
page.solve.run_on: Run on
page.solve.running: Running…
page.solve.sample: Sample
page.solve.sample_dialogue: Dialogue (< you read, > you write)
page.solve.scaling: Time and memory on larger grids
page.solve.searching: Looking for the smallest input on which your code fails…
page.solve.searching_cause: Looking for the mistake in your code. It will appear here; you can start with the input above.
page.solve.show_fix: Show the edit
page.solve.before: 'Before:'
page.solve.after: 'After:'
page.solve.fix_withheld: While a contest has this problem, no edit that corrects a program is shown.
page.solve.searching_more: This usually takes a few seconds. The result will appear here.
page.solve.seconds: s
page.solve.secret_test: Your program fails a secret test
page.solve.secret_test_more: That test cannot be shown, and no other failing input was found.
page.solve.see_all: See all
page.solve.shown_layer: Layer to paint
page.solve.side: Side length
page.solve.source: Source code
page.solve.stalled: This page has stopped updating.
page.solve.step_back: Previous step
page.solve.step_forward: Next step
page.solve.submission: Submission
page.solve.submit: Submit
page.solve.test: Test
page.solve.tests: Tests
page.solve.tests_run: 'Tests run:'
page.solve.the_samples: The samples
page.solve.time_limit: Time limit
page.solve.to_editor: Go to the editor
page.solve.editorial: Editorial (explains the solution)
page.solve.topics: Topics (may reveal the solution)
page.solve.try_input: Run on this input
page.solve.unfinished: The search reached its time limit before it finished.
page.solve.unpaintable: This input is too large to paint, but you can run it.
page.solve.nondeterministic: Other runs on the same input gave other results
page.solve.upload: Open a file
page.solve.upload_too_large: That file is too large to be source code.
page.solve.upload_unreadable: That file could not be read.
page.solve.version: Problem version
page.solve.why: Where your code fails
page.solve.your_solution: Your solution
