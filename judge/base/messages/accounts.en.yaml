# Accounts, rosters, the client and the preview.

account.bad_name: 'a username must have at most {0} characters: letters, digits, Hangul syllables, and also . _ or - after the first character'
account.bad_password: 'a password must have {0} to {1} characters'
account.closed: 'registration is closed; ask an admin to create an account for you'
account.invite_only: 'registration needs an invitation; ask an admin for a link'
account.last_admin: 'this change would leave the site with no admin'
account.stale_invitation: 'this invitation has already been used, has expired or was revoked'
account.taken: 'the username "{0}" is taken'
account.too_many_tokens: 'you already have {0} tokens; revoke one first'
account.unknown: 'unknown user "{0}"'
account.unknown_role: 'unknown role "{0}"'
account.wrong_current_password: that is not your current password
account.wrong_password: 'wrong username or password'
account.too_many_guesses: 'too many wrong passwords have come from this address; try again in {0} s. You can still log in from a browser that you have logged in with before, or with a new password from an admin'

client.bad_logins: 'this release cannot read this file of saved logins'
client.does_not_count: This submission does not count in the standings.
client.explained_at: 'Why it fails: {0}'
client.in_the_clear: '{0} does not use https, so others on the network could read your password or token. Nothing was sent. Use https. If you trust the network, you can instead run `gridjudge login {0} --allow-http` or set GRIDJUDGE_ALLOW_HTTP=1'
client.is_safe: 'submission {0} was received and will be judged; run `gridjudge status` to see it'
client.logged_in: 'Logged in to {0} as {1}.'
client.no_worker: 'No running worker can judge this submission. It is saved, and will be judged when a suitable worker starts.'
client.none_yet: No submissions yet.
client.not_a_judge: '{0} did not answer like a gridjudge server (HTTP {1})'
client.not_logged_in: 'not logged in; run `gridjudge login {0}`, or set GRIDJUDGE_TOKEN and give --server'
client.only_practice: 'This problem is in a running contest that you have not joined, so this submission is only practice. If you join the contest, it will count there.'
client.problem: problem
client.queued: 'Waiting in the queue, with {0} ahead'
client.received: received
client.retrying: 'Waiting for {0}'
client.status_judging: judging
client.status_queued: queued
client.unreachable: 'cannot reach {0}: {1}'
client.withheld: 'details are shown after the contest'
client.reply_lost: 'the request was sent to {0}, but no reply came: {1}. The server may have completed it, so check before you repeat it'

role.admin: admin
role.contestant: contestant
role.setter: setter

user.disabled: disabled
user.full_name: full name
user.link: link
user.name: name
user.password: password
user.role: role
user.team: team
user.token: token
user.username: username

roster.kept: '(unchanged)'
roster.local_address: 'the login slips show the address {0}, which works only on this computer. Change it in that file before printing, and set `public_url` for next time'
roster.long_row: 'this row has {0} cells, but there are {1} headings; a cell that contains the separator needs quotes'
roster.no_headings: 'no row of headings was found; add one above the people, with a column headed username, id or name, and optionally full name, team, role and password'
roster.not_text: this is not a text file; save the sheet as CSV
roster.row_count: 'a roster must have from 1 to {0} people, but this one has {1}'
roster.taken: 'an account "{0}" already exists; if it belongs to this person, choose to keep existing accounts (--keep-existing) or to issue their login slips again (--reissue)'
roster.teams_unused: 'The team column was not used, because teams belong to a contest and no contest was given.'
roster.twice: '"{0}" is also on line {1}'
roster.unused: 'These columns were not used: {0}.'
roster.abandoned: 'the connection closed before the import finished, so nothing was changed'
roster.no_logins: 'these headings give first and last names, but no usernames; add a column headed username or ID number'
roster.not_people: 'These lines were not used, because they contain totals or other rows that are not people: {0}.'
roster.rounded: '"{0}" is a number that the spreadsheet has rounded; format that column as text, and save the file again'
roster.two_login_columns: 'two columns are headed "{0}"; if these are two lists side by side, put one below the other'
roster.which_logins: 'the usernames could be in column {0}, "{1}", or in "{2}". Change the heading of the right column to username'

preview.an_endpoint: 'a loopback address with a port, such as 127.0.0.1:8000'
preview.foreign_host: 'a preview can be opened only at localhost or a loopback address'
preview.ready: 'Previewing {0}. The page updates when you save its files. Press Ctrl-C to stop:'
preview.needs_token: 'open the whole address that `gridjudge problem preview` printed, with the token at its end'

receipt.reply_lost: 'this request was already completed, but its reply was lost. It was not repeated'

help.allow_http: 'Log in even though the address does not use https, so others on the network could read the password and token'
help.reissue: 'Keep existing accounts, and give a new password to each account whose login slip was never used'
help.reissue_all: Give every existing account in the roster a new password, and log it out
