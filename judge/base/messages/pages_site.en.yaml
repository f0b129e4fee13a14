# The header and footer of every page. In all pages_*.yaml, scripts fill in each {name}.
page.site.tagline: An online judge for grid problems that shows the smallest grid on which your code fails.
page.site.skip: Skip to the content
page.site.unreachable: The server did not answer. Check your connection and try again.
page.site.language: Language
page.site.english: English
page.site.korean: 한국어
page.site.theme: Theme
page.site.theme_auto: Auto
page.site.theme_light: Light
page.site.theme_dark: Dark
page.site.copy: Copy
page.site.copied: Copied
page.site.copy_failed: Press Ctrl+C
page.site.reload: Reload
page.site.stale_unreachable: The server cannot be reached, so this page shows the state at {time}. It will update when the server responds again.
page.site.stale_refused: This page shows the state at {time} and cannot be updated. You may have been logged out.
page.site.not_live: Without JavaScript, this page does not update itself.
page.site.sent_twice: This form was sent more than once. Only the first one was processed.
page.site.receipt_gone: The result of that form cannot be shown again. Results are kept for a day, or until you log out.
page.nav.main: Main menu
page.nav.staff: Staff
page.nav.queue: Queue
page.nav.register: Sign up
page.nav.logout: Log out

# Titles, by the name of the page
page.title.account: Account
page.title.error: Error
page.title.login: Log in
page.title.problems: Problems
page.title.register: Create an account
page.title.staff_export: Kattis package
page.title.staff_problems: Manage problems
page.title.staff_publication: Publication
page.title.staff_queue: Judging queue
page.title.staff_rejudge: Rejudge
page.title.staff_rejudges: Rejudges
page.title.staff_submissions: All submissions
page.title.staff_users: Users
page.title.submissions: My submissions

# Names of values, as page.KIND.VALUE
page.status.queued: Queued
page.status.judging: Judging
page.status.done: Done
page.status.ready: Ready to review
page.status.applied: Applied
page.status.discarded: Discarded
page.job_kind.grade: Submissions
page.job_kind.run: Test runs
page.job_kind.explain: Counterexamples
page.job_kind.diagnose: Diagnoses and fixes
page.job_kind.publish: Publications
page.job_kind.export: Exports
page.job_kind.rejudge: Rejudges
page.level.passed: Passed
page.level.skipped: Skipped
page.level.warning: Warning
page.level.failed: Failed

# Errors
page.error.heading: This page cannot be shown
page.error.your_time: "in your time zone:"
page.error.home: Back to the problems

# The home page
page.home.heading: See the smallest grid on which your code fails.
page.home.lead: Practise BFS, simulation, backtracking and dynamic programming on grids. When your answer is wrong, the judge shrinks the failing test until you can trace it by hand, and draws it for you.
page.home.browse: Choose a problem
page.home.illustration: A maze of 5 rows and 7 columns. The shortest route from S to G takes 10 steps, and a longer route takes 14.
page.home.expected: "Shortest route: 10"
page.home.found: "Your answer: 14"
page.home.greeting_before: "Hello, "
page.home.greeting_after: "."
page.home.solved_count: Problems solved
page.home.order: The problems are in learning order. Start with the first one.
page.home.search: Search
page.home.search_label: Search by title, tag or number
page.home.search_hint: maze, bfs, 2178
page.home.tags: Filter by tag
page.home.all_tags: All
page.home.matches: "Problems found:"
page.home.show_all: Show all
page.home.alias: Also known as
page.home.difficulty: Difficulty
page.home.tried: Attempted
page.home.none: No problem matches. Try fewer words or another tag.

# Forms, logging in and registering
page.form.name: Username
page.form.name_rule: Up to 32 letters, digits or Hangul syllables. After the first character, you can also use dots, hyphens and underscores.
page.form.password_rule: At least 8 characters.
page.form.problem_hint: maze-route
page.login.lead: Submit solutions and see which problems you have solved.
page.login.forgotten: If you forgot your password, ask an admin to reset it.
page.login.new: No account yet?
page.register.lead: You need only a username and a password.
page.register.invited: "You are invited to join with this role:"
page.register.first_admin: This account will be the first admin of this judge. It can add users, publish problems and rejudge.
page.register.submit: Create account
page.register.known: Already have an account?

# The account
page.account.change_password: Change password
page.account.current_password: Current password
page.account.new_password: New password
page.account.password_changed: Your password has been changed. Your other browsers are logged out, and your API tokens are revoked.
page.account.terminal: Submit from a terminal
page.account.terminal_password: Log in once with your username and password. Then you can submit any file.
page.account.terminal_token: Or create a token below, and paste it when asked.
page.account.tokens: API tokens
page.account.tokens_lead: A token lets a program act as you. Keep it as secret as your password.
page.account.token_label: Label
page.account.token_hint: My laptop
page.account.token_create: Create token
page.account.token_made: Here is your new token. Copy it now, because only this page shows it.
page.account.token_revoke: Revoke
page.account.token_confirm: Revoke this token? Programs that use it will be logged out.
page.account.no_tokens: You have no tokens.
page.account.password_effect: This logs out your other browsers and revokes your API tokens.

# Tables and their filters
page.list.id: No.
page.list.result: Result
page.list.user: User
page.list.received: Submitted
page.list.created: Created
page.list.started: Started
page.list.status: Status
page.list.version: Version
page.list.actions: Actions
page.list.submissions: Submissions
page.list.own_lead: Open a submission to see its tests and, if it failed, a counterexample.
page.list.admin_lead: Everyone's submissions, newest first.
page.list.setter_lead: 'Submissions to your problems and in your contests, newest first.'
page.list.no_submissions: No submissions to show.
page.list.newest: Newest
page.list.older: Older
page.filter.apply: Filter
page.filter.any: Any

# The queue
page.queue.lead: The waiting jobs and the running workers. This page updates automatically.
page.queue.waiting: Waiting
page.queue.running: Running
page.queue.oldest: Oldest
page.queue.workers: Workers
page.queue.languages: Languages
page.queue.jobs: Jobs
page.queue.slots: Slots
page.queue.sandbox: Sandbox
page.queue.no_workers: No worker is running. Submissions are kept, and will be judged once one starts.
page.queue.declined: Some jobs are waiting because every running worker has declined them.
page.queue.missing_languages: "Some jobs need a language that no running worker has:"

# Users
page.users.lead: Contestants solve problems. Setters also publish and rejudge their own problems. Admins manage everything.
page.users.add: Add a user
page.users.add_submit: Add
page.users.invite: Invite by link
page.users.invite_submit: Create link
page.users.uses: Number of people
page.users.token: API token
page.users.shown_once: Give this to the user now, because only this page shows it.
page.users.invitation_made: This link works for 7 days. Copy it now, because only this page shows it.
page.users.save: Save
page.users.reset: Reset password
page.users.reset_confirm: Reset the password? This logs them out everywhere and revokes their tokens.
page.users.disable: Disable
page.users.disable_confirm: Disable this account? This logs them out everywhere and revokes their tokens. They cannot log in until it is enabled again.
page.users.enable: Enable
page.users.first: First page
page.users.more: More

# Importing a roster, and login slips
page.roster.lead: Create the accounts of a whole class from a spreadsheet, and print a login slip for each person. If any row has an error, no account is created.
page.roster.paste: Or paste the cells, with the column headings
page.roster.example: "username,name,team\nmina,Mina Park,Owls\njoon,Joon Lee,Owls"
page.roster.contest: Add them to a contest
page.roster.keep: If an account already exists, use it without changing it
page.roster.duration_hint: It takes about a second for every 20 people.
page.roster.columns: Column headings
page.roster.columns_lead: Only the username is required.
page.roster.password: Password (random if empty)
page.roster.imported: "People imported:"
page.roster.print_now: This page shows the slips for a day, or until you log out. After that, import the same roster and ask for new slips.
page.roster.print: Print the slips
page.roster.to_contest: Manage the contest
page.roster.another: Import more
page.roster.slips: Login slips
page.roster.same_password: Your current password
page.roster.reissue: New slips for existing accounts
page.roster.reissue_none: None
page.roster.reissue_unused: For those who have not used their slip
page.roster.reissue_all: For everyone (their passwords and tokens stop working)

# Drafts on a problem's page
page.draft.visitor: Until you log in, your code is kept only in this tab.
page.draft.unsaved: This browser cannot store your draft. Copy your code before you leave this page.
page.draft.earlier: Earlier drafts
page.draft.earlier_lead: These drafts were saved before other text replaced them. They are stored in this browser.
page.draft.source: Code
page.draft.restore: Restore
page.draft.delete: Delete
page.draft.delete_confirm: Delete this draft? This cannot be undone.
page.draft.replace_confirm: This browser cannot save what you have written. Replace it anyway?
page.draft.not_text: "{filename} is not a text file, so it was not opened. Choose a source code file."
