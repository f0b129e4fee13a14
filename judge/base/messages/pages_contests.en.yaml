# Titles, by the name of the page
page.title.contests: Contests
page.title.staff_contests: New contest
page.title.staff_roster: Import users
page.nav.import: Import

# Names of values, as page.KIND.VALUE
page.scoring.icpc: ICPC
page.scoring.ioi: IOI
page.entry.open: Open to all
page.entry.code: By join code
page.entry.roster: By roster
page.countdown.start: Starts in
page.countdown.end: Time left
page.countdown.extra: Extra time of other contestants

# Every page of a contest, the list and the overview.
page.contest.menu: Contest menu
page.contest.overview: Overview
page.contest.standings: Standings
page.contest.clarifications: Clarifications
page.contest.reveal: Reveal
page.contest.review: Review
page.contest.manage: Manage
page.contest.days: "{days}d"
page.contest.minutes: " min"
page.contest.back: Back to the contests
page.contest.past_lead: You can still solve their problems. You can also take part virtually and compare yourself with the original results.
page.contest.entered: Joined
page.contest.rules: Rules
page.contest.duration: Duration
page.contest.penalty: Penalty for a rejected attempt
page.contest.teams: Teams
page.contest.team_size: Maximum team size
page.contest.icpc_rule: The contestant who solves the most problems wins. Ties are decided by the lowest total time. The time of a solved problem is the minute at which it was solved, plus the penalty for each rejected attempt before that. Compile errors have no penalty.
page.contest.ioi_rule: Each problem is worth 100 points. You get the points of every subtask that any of your submissions passes. Time and the number of attempts do not affect your rank.
page.contest.take_part: Take part
page.contest.join: Join the contest
page.contest.submitting_enters: You also join when you submit a solution.
page.contest.team_name: Name of your new team
page.contest.team_rule: You will get a team code to give to your teammates. Leave this empty to use your own name.
page.contest.or_team_code: Or a team code
page.contest.join_team: Join the team
page.contest.entered_as: You have joined as
page.contest.team_code: Team code
page.contest.team_code_rule: Your teammates join with this code.
page.contest.extra_time: Extra time
page.contest.your_end: Your deadline
page.contest.leave: Leave the contest
page.contest.virtual: Virtual run
page.contest.virtual_lead: Start the contest now, with the same duration. The results of the original contestants appear at the same times as in the real contest. Only you can see your rank.
page.contest.virtual_start: Start a virtual run
page.contest.virtual_confirm: Start now? The clock cannot be paused, and you have only one virtual run.
page.contest.problems_to_come: The problems will appear here when the contest starts.
page.contest.unavailable: Currently unavailable
page.contest.needs_code: Only contestants can see the problems and standings. To join, you need the join code from the organiser.
page.contest.needs_roster: This contest is only for the people on its roster. If you should be on it, ask the organiser.
page.contest.attempts: "Attempts:"
page.contest.solved_outside: Solved in practice
page.contest.latest_clarifications: 'Latest announcements and public answers'
page.contest.upsolving: The contest is over. You can still submit, but it will not change the standings.
page.contest.staff_unranked: You are staff, so you can submit but will not be ranked.
page.contest.you_are_disqualified: You have been disqualified, and cannot submit until the contest is over.
page.contest.time_is_up: Your time has ended, so new submissions do not count. Other contestants still have extra time.
page.contest.practice_only: "If you have joined this running contest, or join it later, your submissions here count in it:"
page.contest.counts: Counts in the contest
page.contest.does_not_count: Does not count in the contest
page.contest.team_submissions: Your team's submissions
page.contest.shows_frozen_results: This page shows results that the freeze hides. Do not show it to contestants.
page.rejudge.contest: Contest
page.rejudge.subject: Subject
page.rejudge.pinned: The contest's version

# What is not shown while a contest runs
page.withheld.problem: This problem is in a running contest. Explanations, hidden tests and the answer to your own input are not shown until the contest is over.
page.withheld.submission: This problem is in a running contest, so only the samples are shown. When the contest is over, you will see the other tests here. If one failed, you will also see the smallest input on which your code fails.
page.withheld.run: The correct answer to your own input is not shown until the contest is over or the homework is due, so this output was not checked.
page.withheld.until: "The contest ends:"
page.withheld.finished: Finished
page.withheld.samples_run: "Samples run:"
page.withheld.not_passed: Not passed
page.withheld.short: After the contest

# Clarifications
page.clarify.none: No announcements or questions yet.
page.clarify.announcement: Announcement
page.clarify.question: Question
page.clarify.your_question: Your question
page.clarify.new_answer: New answer
page.clarify.dismiss: Dismiss
page.clarify.waiting: Waiting for an answer
page.clarify.public: To everyone
page.clarify.private: Private
page.clarify.answer: Answer
page.clarify.change_answer: Change the answer
page.clarify.answer_privately: Answer privately
page.clarify.answer_publicly: Answer everyone
page.clarify.ask: Ask the organisers
page.clarify.ask_rule: If the answer matters to everyone, your question may be shown to them, without your name.
page.clarify.announce: Announce
page.clarify.announce_rule: 'It appears as a notification on every page of the contest. You can use Markdown and $formulas$, and correct it later.'
page.clarify.about: About
page.clarify.general: The contest in general
page.clarify.text: Message
page.clarify.send: Send

# Standings and the reveal
page.standings.penalty: Time
page.standings.you: You
page.standings.first: First to solve
page.standings.solved_at: Solved (the number is the minute)
page.standings.partial: Partial score
page.standings.unsolved: Not solved
page.standings.pending: Pending
page.standings.pending_legend: Judged attempts + pending or frozen attempts
page.standings.attempts_before: "try "
page.standings.attempts_after: ""
page.standings.solved_of_tried: Solved / attempted
page.standings.contestants: "Contestants:"
page.standings.none: Nobody has joined yet.
page.standings.higher: Higher ranks
page.standings.lower: Lower ranks
page.standings.frozen_more: Submissions after the freeze are shown as pending until the final standings are published.
page.standings.show_unfrozen: Show the real results
page.standings.unfrozen: "Organisers only: these are the real results."
page.standings.unfrozen_more: Everyone else sees the frozen standings. Do not show this page to contestants.
page.standings.see_public: Back to the public view
page.standings.virtual: Your virtual run is ranked here with the original contestants. Only you can see this.
page.standings.with_virtual: Standings with my virtual run
page.standings.official: Official standings
page.standings.race: Progress of the leaders
page.standings.race_icpc: Problems solved over time
page.standings.race_ioi: Points over time
page.standings.race_label: A chart of the leaders' totals over time. The table has their results.
page.reveal.next: Next
page.reveal.full_screen: Full screen
page.reveal.keys: "Space or →: next step · ←: previous step · Home: start · End: final standings · F: full screen"
page.reveal.final: Final standings
page.reveal.changed: The results have changed. The reveal continues with the new results.
page.reveal.no_script: The reveal needs JavaScript.

# The review
page.review.lead: "For each problem: who solved it, and which mistakes caused the failures. The most common mistake is first, and each has the smallest input that shows it."
page.review.untried: Not attempted
page.review.unnamed: no known mistake matches
page.review.secret_test: It fails a secret test. No other failing input was found.
page.review.unfinished: the search for the mistake did not finish
page.review.submissions: "Submissions:"
page.review.actual: Their output
page.review.example: "The submission for this example:"
page.review.no_mistakes: There are no failed submissions to review.
page.review.unexplained: "Failed submissions with no explanation yet:"

# Creating and managing a contest
page.organise.all_contests: All contests
page.organise.from_file: Create it from a contest file
page.organise.paste_file: Or paste it
page.organise.not_text: That file cannot be read as text. If it is a spreadsheet, save it as CSV in UTF-8.
page.organise.create: Create the contest
page.organise.title_hint: e.g. Friday practice
page.organise.example: e.g.
page.organise.id: ID (used in the address)
page.organise.id_rule: Letters, digits, hyphens and underscores
page.organise.now: Now
page.organise.soon: In 10 minutes
page.organise.set_time: At a set time
page.organise.start_time: Start time
page.organise.zone: Time zone
page.organise.freeze_last: Freeze before the end
page.organise.freeze_hint: e.g. 30m, or 0 for none
page.organise.none: "None"
page.organise.penalty: Penalty minutes per rejection
page.organise.code_hint: Random if left empty
page.organise.roster: Roster
page.organise.roster_rule: Enter usernames, with each team on its own line. You can also add or import people later.
page.organise.allow_during: Show explanations and hidden tests during the contest
page.organise.fresh_tests: Generate new tests for this contest from a secret seed
page.organise.problem_ids: Problem IDs, in order
page.organise.pick_hint: Select problems below. They get the letters A, B, C in the order that you select them.
page.organise.earlier: Move up
page.organise.later: Move down
page.organise.public_problems: "These problems are public, so anyone can read and practise them before the contest:"
page.organise.only_hidden: Only hidden problems stay secret until the start.
page.organise.for_contestants: Give this to the contestants
page.organise.address: Address
page.organise.loopback: works only on this computer. To get an address that others can use, open this page at that address, or set server.public_url in judge.yaml.
page.organise.roster_only: Only the people that you add below can take part.
page.organise.schedule: Schedule
page.organise.start_now: Start now
page.organise.start_confirm: Start the contest now? Contestants will see the problems immediately.
page.organise.move_start: Move the start to
page.organise.extend_by: Extend by
page.organise.extend: Extend
page.organise.end_now: End now
page.organise.end_confirm: End the contest now? This cannot be undone. Contestants who have extra time keep it.
page.organise.in_extra_time: The end time has passed. The contest is over when all extra time has ended.
page.organise.over: The contest is over
page.organise.still_frozen: The standings stay frozen until you publish them. You can show the reveal on a projector first.
page.organise.published: The final standings are published.
page.organise.open_reveal: Open the reveal
page.organise.open_review: Review the mistakes
page.organise.unfreeze: Publish the standings
page.organise.unfreeze_confirm: Unfreeze the standings for everyone? This cannot be undone.
page.organise.settings: Settings
page.organise.explanations_withheld: While the contest runs, contestants get no explanations or hidden tests for its problems.
page.organise.explanations_shown: Contestants see explanations and hidden tests while the contest runs.
page.organise.allow: Allow explanations
page.organise.allow_confirm: Show everyone the explanations and hidden tests of their submissions, including earlier submissions?
page.organise.withhold: Hide explanations
page.organise.contestants: Contestants
page.organise.teams_lead: 'Click a name to give extra time, rename, disqualify or change the members of a team.'
page.organise.import: Import from a spreadsheet
page.organise.add_users: Usernames to add
page.organise.add_to_team: Team (optional)
page.organise.extra_hint: e.g. 20m, or 0 for none
page.organise.shown_name: Name in the standings
page.organise.rename: Rename
page.organise.disqualify: Disqualify
page.organise.disqualify_confirm: Disqualify? They are removed from the standings and cannot submit. You can undo this.
page.organise.reinstate: Undo the disqualification
page.organise.remove: Remove
page.organise.remove_confirm: Remove from the contest?
page.organise.pins_lead: The contest keeps these versions, even if newer ones are published.
page.organise.unavailable: Cannot be loaded; see the server's log
page.organise.public: Public
page.organise.newest: Newest version
page.organise.pin: Change to version
page.organise.pin_confirm: Change to the new version? Every submission to this problem in this contest will be judged again.
page.organise.rejudge: Rejudge the contest
page.organise.export: Export
page.organise.export_lead: These files have the real results, even during the freeze. The CLICS feed is available after the contest.
page.organise.sources: All source code
page.organise.package: CLICS package
page.organise.feed: CLICS feed
page.organise.delete: Delete the contest
page.organise.delete_lead: You can delete the contest only if no contestant has submitted.
page.organise.delete_confirm: Delete this contest? This cannot be undone.
