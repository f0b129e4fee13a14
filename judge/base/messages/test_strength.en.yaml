# Measuring a problem's tests with edits of its accepted solutions.
edits.advice: 'Use --strengthen to add tests that catch them'
edits.all_caught: 'of {0} edits, none was found that is wrong and passes every test'
edits.an_edit: 'an edit of {0}, line {1}'
edits.fails_unedited: 'it passes every test but fails the legal input "{0}", so either it or the reference is wrong'
edits.more: 'More edits that pass every test: {0}. --json lists them all.'
edits.no_inputs: 'the tests were not measured with edits, which needs an input format and a reference'
edits.none: 'the tests were not measured with edits of this solution, because none could be made and run quickly'
edits.output: with the edit
edits.survive: 'wrong edits that pass every test: {0} of {1}'
edits.survivor: '{0}:{1} passes every test with this edit, but gets {2} on this input:'
edits.unconfirmed: 'Up to {0} more may do so, but were not checked'
help.no_edits: 'Do not measure the tests with small edits of the accepted solutions'
