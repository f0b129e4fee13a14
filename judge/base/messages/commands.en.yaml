# What the commands print, and their help.

grade.compiling: Compiling…
grade.nothing_inside: 'it contains no solution file'
grade.try_explain: 'To see the smallest input on which it fails, and why:'
grade.which_language: 'unknown file extension; choose a language with --language: {0}'

report.actual: your output
report.all_passed: passed {0} of {0} tests
report.expected: expected
report.failed_test: failed on
report.file: file
report.input: input
report.language: language
report.log: standard error
report.made_from: 'The test was generated from: {0}'
report.memory: memory
report.not_graded: not graded
report.nothing: '(nothing)'
report.on_test: '{0}, test {1} of {2}'
report.score: score
report.summary: '{0} of {1} accepted'
report.time: time
report.verdict: verdict

run.no_samples: '{0} has no samples; give an input with --input FILE'

list.alias: alias
list.difficulty: level
list.id: id
list.tags: tags
list.title: title

tests.raw_pictures: 'this problem''s input is raw, so --pictures has nothing to draw; describe it under `input`'
tests.written: 'Wrote {0} tests to {1}'

validate.legal: 'a valid input for {0}'
validate.not_canonical: 'the values are valid, but from this position the spacing, line endings or encoding differ from the exact format of a test'
validate.tidied: 'note: spacing, line endings and encoding are normalised before this input is given to a solution'

usage.bad_option: '{0}'
usage.bad_value: '{0} takes {1}, not "{2}"'
usage.conflict: '{0} and {1} cannot be used together'
usage.database_url: 'this is a database URL; give it with --database'
usage.extra: unexpected argument "{0}"
usage.missing: '{0} is missing'
usage.needs_value: '{0} needs a value'
usage.no_command: no command was given (try --help)
usage.takes_no_value: '{0} takes no value'
usage.unknown_command: unknown command "{0}"
usage.unknown_option: unknown option "{0}"

help.about: 'gridjudge: a judge for problems on grids'
help.all_problems: Every problem of the workspace
help.all_tests: 'Continue after a failure, and list every test'
help.allow_explanations: 'Whether contestants get explanations during the contest'
help.announcement: 'The text of the announcement, in Markdown'
help.answer: Print the reference's answer to an input
help.apply: 'Replace the current results with the new ones'
help.backup: 'Copy the whole site to one file, even while it is running'
help.backup_file: 'The backup file'
help.budget: 'How long to search once the solution is graded (default: 30s)'
help.cache: 'Where compiled programs and tests are kept (default: $XDG_CACHE_HOME/gridjudge)'
help.check_backup: 'Check the backup without restoring it'
help.code: 'The contest''s join code'
help.contest: 'A contest''s id'
help.contest_announce: 'Send an announcement to everyone in a contest'
help.contest_create: 'Create a contest from a file'
help.contest_delete: 'Delete a contest that has no submissions from contestants'
help.contest_end: End a contest now
help.contest_enter: 'Add users to a contest'
help.contest_export: 'Write a contest''s standings, sources and event feed'
help.contest_file: A contest file, like those in config/contests
help.contest_join: Join a contest yourself
help.contest_list: List the contests
help.contest_pin: 'Change the version of a problem in a contest, and rejudge its submissions'
help.contest_problem: 'A problem''s letter or id'
help.contest_set: Extend a contest, or change its settings
help.contest_show: 'Show a contest''s times and problems'
help.contest_standings: 'Show a contest''s standings'
help.contest_team: 'Rename, disqualify or remove a contestant, or give them extra time'
help.contest_teams: 'List the contestants of a contest'
help.contest_unfreeze: Show everyone the final standings
help.csv: Print one table for a spreadsheet
help.data: 'Where the server keeps its data (default: $XDG_DATA_HOME/gridjudge)'
help.database: 'Keep the data in PostgreSQL, at postgresql://USER@HOST/NAME'
help.database_role: 'The PostgreSQL role that the workers connect as'
help.disable: 'Disable the account'
help.discard: 'Discard the new results'
help.disqualify: 'Disqualify them, which removes them from the standings'
help.doctor: 'Show what works on this machine, and how to fix what does not'
help.download_out: 'Where to write the zip; by default PROBLEM-VERSION.zip'
help.duration: 'The total length of the contest'
help.enable: 'Enable the account again'
help.exit_status: 'Exit status: 0 accepted, or all checks passed; 1 not accepted, or a check failed; 2 invalid usage or input; 3 the judge itself failed.'
help.explain: 'Find the smallest input on which a solution fails, draw it, and name the likely mistake'
help.export_format: 'Write only one format: csv, json, sources, clics or package'
help.export_out: 'The folder for all formats (default: ID-export), or the file for one format (default: standard output)'
help.extend: 'Extend the contest by this time, such as 15m'
help.extra_time: 'Extra time after the end of the contest, such as 20m; 0 for none'
help.feed: A CLICS event feed, or - for standard input
help.freeze: 'The length of the final period, in which others'' results are hidden'
help.fresh: 'Run the example solutions again, even if nothing has changed'
help.grade: Grade solution files, folders of them, or zips
help.grant: 'Allow a database role to judge, but not to read accounts'
help.help: Show this help
help.hidden: Only its setter and admins can see it
help.hide: 'Hide a published problem from everyone except its setter and admins'
help.import_contest: 'Add the users to this contest, in their teams'
help.import_id: 'The problem''s id. By default, the name of the folder or file'
help.import_memory: 'The memory limit to use instead of the package''s'
help.import_path: A folder, a .zip or a .kpp
help.import_time: 'The time limit to use instead of the package''s'
help.import_without: 'Import without these unsupported features, which the error message names'
help.init: 'Create a workspace for your own problems'
help.init_folder: 'The folder of the workspace (default: the current folder)'
help.input: 'An input file, or - for standard input'
help.jobs: 'How many programs may run at once (default: one for each core)'
help.json: Print the result as JSON
help.keep_existing: 'If a username already has an account, treat it as the same person and leave the account unchanged'
help.language: 'The language to use, whatever the file extension is; `doctor` lists the languages'
help.like: 'The problem to copy'
help.list: List the problems in learning order
help.listen: 'Where to listen (default: 127.0.0.1:8080)'
help.listen_preview: 'A loopback address to listen on (default: 127.0.0.1, on a free port)'
help.locale: 'The language of messages (default: from LANG)'
help.login: 'Log in to a server, and save a token for it'
help.new_id: 'The new problem''s id: letters, digits, - and _'
help.no_sandbox: 'Run programs without a sandbox; use this only for code that you trust'
help.no_wait: Do not wait for the verdict
help.out: The folder to write NAME.in and NAME.ans to
help.paths: Solution files, folders or zips
help.pattern: 'The pattern to start from: maze (the default), regions, spread, weights, program, simulation, function, checker or interactive'
help.penalty: 'The penalty time for each rejected attempt'
help.pictures: Also draw each test, as NAME.png
help.pin_to: 'The version (default: the newest)'
help.print_grants: 'Print the SQL instead of running it'
help.preview: Show a problem and its tests in a browser, as you edit it
help.problem: An id, an alias, or the path of a problem's folder
help.problem_download: 'Save a published version''s files as a zip'
help.problem_export: 'Write a problem as a package for DOMjudge and Kattis, or its samples for `oj test`'
help.problem_export_format: kattis (the default) or oj
help.problem_export_out: 'A new folder, or a zip (default: the id''s letters and digits; for oj, the current folder)'
help.problem_import: 'Create a problem from an ICPC/Kattis or Polygon package, or from input and answer files'
help.problem_new: 'Create a problem from a pattern, or from another problem'
help.problem_or_zip: 'An id, an alias, the path of a problem''s folder, or a zip'
help.problem_restore: 'Make an earlier version of a problem the newest again'
help.problem_version: 'A version''s number, as `problem versions` lists it'
help.problem_versions: 'List a published problem''s versions'
help.public: 'Show only what the public could see during the freeze'
help.publish: 'Verify a problem, and add it to the server as a new version'
help.published_problem: 'A published problem''s id or alias'
help.quick: 'Skip the checks that are slow or depend on timing'
help.reinstate: Undo a disqualification
help.rejudge: Grade submissions again, and show what would change
help.rejudge_contest: 'Rejudge all submissions of this contest'
help.rejudge_problem: 'Rejudge all submissions to this problem'
help.rejudge_submission: 'Rejudge only this submission'
help.remove_team: 'Remove them from the contest, if they have no submissions'
help.replace: 'Delete the existing site and replace it'
help.replace_problem: 'Replace the published problem that has this id. This is not needed to publish a new version of your own problem from its folder'
help.restore: 'Check a backup, and restore it to a data folder or a PostgreSQL database'
help.role: contestant (default), setter or admin
help.roster: 'A CSV file with a row of headings: username, and optionally full name, team, role and password'
help.routes: List the routes as JSON, and exit
help.run: 'Run a solution on the samples or on your input, and show its output beside the expected output'
help.sandbox: auto (default), namespaces or landlock
help.save: Write the failing input to this file
help.serve: 'Run the judge as a server, with its web site and API'
help.server: 'The address of the server to use'
help.shared: 'Options of every command:'
help.show: Show a problem's statement
help.show_editorial: 'Show the editorial, which explains the solution, instead'
help.slips: Write a page of login slips to print, as HTML
help.solution: The solution file
help.standings: Score a CLICS event feed, with no server
help.standings_csv: 'Print the standings as CSV'
help.start: 'The start: a time with its time zone, "now" or "in 10m"'
help.status: Show your latest submissions, or one of them
help.strengthen: 'Search for inputs that catch the wrong solutions that still pass, and add them as test files'
help.strengthen_published: 'Add tests to the published version that catch the wrong solutions that still pass'
help.strict_input: 'Also reject spacing, line endings or an encoding that differ from the exact format of a test'
help.strict_verify: Count warnings as failures
help.submission: 'A submission''s number'
help.submit: 'Submit a solution to the server, and wait for its result'
help.submit_contest: Submit in this contest; PROBLEM may then be a letter
help.svg: Write the picture to this file, as SVG
help.team: 'The team''s name'
help.team_code: Join the team that has this code
help.team_name: A new name for the standings
help.tests: 'Write all of a problem''s tests to a folder'
help.title: A new title
help.token: 'An API token to use instead of a username and password; - reads it from standard input'
help.unhide: Show a hidden problem to everyone
help.update_lock: 'Write problem.lock instead of comparing the tests with it'
help.url: 'The server''s address'
help.usage: 'Usage: {0}'
help.user_add: Add an account, and print its password and a token
help.user_import: 'Create accounts from a spreadsheet; if any row is invalid, none is created'
help.user_invite: 'Create a registration link that is valid for a week'
help.user_list: List the accounts
help.user_name: 'The account''s username'
help.user_reset: Give an account a new password, and revoke its sessions and tokens
help.user_set: 'Change an account''s role, or disable it'
help.uses: 'How many people may use the link (default: 1)'
help.validate: 'Check that a file is a valid input; if it is not, show where and why'
help.verbose: Log what the judge is doing
help.verify: Check a problem, and measure how strong its tests are
help.version: Show the version
help.virtual: 'Take part in a finished contest now, against the replayed results of its contestants'
help.wait: 'Wait for the verdict'
help.who: 'A member''s username, or the team''s name'
help.worker: Judge jobs from a shared database, with no web site
help.workers: 'How many programs may run at once (default: one for each core)'
help.workspace: 'A folder with your own problems/, submissions/ and config/ (default: the current folder)'
