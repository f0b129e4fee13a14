# Contests and standings.

contest.a_penalty: 'whole minutes, such as 20, 20m or 0:20:00'
contest.announced: 'Announcement #{0} was sent.'
contest.bad_id: '"{0}" cannot be an id; use up to {1} letters, digits, - or _'
contest.begun_already: 'This contest''s start is in the past, so it is running now. If this is a mistake, delete the contest and create it again.'
contest.bundled_solutions: 'These problems come with gridjudge, so anyone who installs it has their solutions: {0}. This contest generates its own tests.'
contest.bundled_tests: 'These problems come with gridjudge, so anyone who installs it has their tests and solutions: {0}. With `fresh_tests: true`, a contest generates its own tests from a secret seed.'
contest.cannot_leave: 'you can leave a contest only before it starts, and only if you joined it yourself'
contest.deleted: Deleted.
contest.disqualified: you have been disqualified from this contest
contest.empty_team: a team needs at least one member
contest.end_in_past: 'this change would put the end in the past; end the contest now instead'
contest.entered_already: '{0} is already in this contest, as "{1}"; an organiser can move them to another team'
contest.extra_time: '{0} extra'
contest.frozen_already: 'the freeze has already started, so it cannot be changed'
contest.has_submissions: 'this contest cannot be deleted, because it has submissions from contestants'
contest.id_taken: 'a contest "{0}" already exists'
contest.is_competing: '{0} is a contestant in the contest "{1}", and staff cannot be contestants; wait until it is over, or remove them from it'
contest.is_disqualified: disqualified
contest.kept_for_another: 'a problem of this contest is also in another contest that is not over; it can be read here again when that contest ends'
contest.label_code: join code
contest.label_end: end
contest.label_entry: entry
contest.label_freeze: freeze
contest.label_scoring: scoring
contest.label_start: start
contest.listed_twice: '"{0}" is listed twice'
contest.long_freeze: 'the freeze, {0}, is longer than the contest, {1}'
contest.needs_code: 'join this contest first, with the code from its organiser'
contest.newer_version: 'version {0} is pinned; version {1} is newer'
contest.no_freeze: this contest had no freeze, so there is nothing to reveal
contest.no_such_problem: 'this contest has no problem "{0}"'
contest.no_teams: this contest is for individuals
contest.none_yet: There are no contests yet.
contest.not_entered: '"{0}" is not in this contest'
contest.not_on_roster: 'this contest is only for the people on its roster'
contest.not_over: 'the contest is not over until {0}'
contest.not_started: 'the contest has not started; it starts at {0}'
contest.not_yours: 'only the contest''s organisers may do that'
contest.only_with: 'this can be used only with `{0}`'
contest.over: the contest is over
contest.over_already: 'This contest''s end is in the past. If this is a mistake, delete the contest and create it again.'
contest.pinned: '{0} is pinned at version {1}. Submissions queued to be judged again: {2}.'
contest.problem_count: 'a contest must have from 1 to {0} problems'
contest.public_problems: 'These problems are public, so anyone can read and practise them beforehand: {0}. Only hidden problems are secret.'
contest.publish_first: '(only published problems can be used)'
contest.removed: Removed.
contest.staff_unranked: '{0} is a staff member, and staff cannot be ranked; they can still submit to the problems'
contest.start_in_past: the start cannot be moved into the past
contest.started_already: the contest has started, so its start cannot be moved
contest.status_frozen: frozen
contest.status_over: over
contest.status_running: running
contest.status_upcoming: upcoming
contest.still_frozen: 'the results have not been published yet'
contest.team_code: 'team code {0}'
contest.team_full: 'that team is full: teams have at most {0} members'
contest.team_has_submitted: 'they have submissions, so they cannot be removed; disqualify them instead'
contest.too_long: 'a contest can last at most {0}'
contest.unjudged: 'final standings need a verdict on every submission, but {0} are pending or JE ({1}); wait for them, or rejudge them'
contest.unknown: 'unknown contest "{0}"'
contest.used_before: '{0} is hidden, but anyone who can see the earlier contest "{1}" could read it there.'
contest.virtual_done: 'you have already taken part in this contest virtually'
contest.would_show_hidden: '{0} is in the past, so these hidden problems could be read immediately: {1}. Correct the date, or start "now". To keep this start, put `allow_past_start: true` in a contest file'
contest.wrong_code: 'the code is incorrect'

standings.frozen: The standings are frozen.
standings.icpc_key: '31(2): solved at minute 31, on attempt 2 · *: first to solve it · -3: three rejected · ?1: one pending'
standings.ioi_key: '*: first to solve it · ?1: one pending'
standings.nobody: 'There are no contestants.'
standings.penalty: penalty
standings.rank: rank
standings.solved: solved
standings.unfrozen: 'This includes results that the freeze hides from everyone else. Use --public to see the public standings.'
