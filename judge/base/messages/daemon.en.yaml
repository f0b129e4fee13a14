# The server, its database, workers and backups.

server.cannot_listen: 'cannot listen on {0}, port {1}: {2}. Choose another with --listen'
server.crowded: 'the server is too busy; try again in a moment'
server.failed: 'the server failed; the cause is in its log, under request {0}'
server.first_admin: 'To become the first admin, open this link. It works only once:'
server.long_header: 'the request''s headers are larger than the limit of 16 KiB'
server.malformed: 'this is not a complete and valid HTTP request'
server.ready: gridjudge is ready at

settings.an_address: an IP address
settings.an_endpoint: 'HOST:PORT, such as 127.0.0.1:8080'
settings.an_origin: 'an address such as https://judge.example.org, with no path'
settings.small_scale: the time scale must be from 0.1 to 20

store.bad_role: 'a role''s name must be up to 63 letters, digits, _ or -, and not "public"'
store.bad_text: 'text must not contain a NUL character or bytes that are not UTF-8'
store.bad_url: '--database must look like postgresql://USER:PASSWORD@HOST:PORT/NAME. Inside a part, write @, /, ?, & and % as %40, %2F, %3F, %26 and %25. The value that you gave is not shown, because it may contain a password'
store.busy: 'the database is too busy, so nothing was saved; try again in a moment'
store.denied: 'the database denied access to this role ({0}). Only `worker` can run with a restricted role, and the database''s owner must first run `gridjudge database grant ROLE`'
store.encoding: 'this database''s encoding is {0}, but it must be UTF8. Create one with `createdb --encoding UTF8 --template template0`'
store.failed: 'the database failed: {0}'
store.full: 'the server''s disk is full, so nothing was saved; try again later'
store.network_disk: 'this folder is on a network file system ({0}), where SQLite''s write-ahead log does not work and the database could be corrupted. Use --data with a folder on a local disk, or --database with PostgreSQL. If this folder already has a site, stop the site and move the whole folder'
store.newer: 'this database is from a newer release (it has schema {0}, and this release supports up to {1}), so it was not changed. Upgrade gridjudge'
store.no_role: 'the database has no role named "{0}". Create it first, with `createuser --pwprompt {0}`'
store.not_ours: 'this is not a gridjudge database, so it was not changed'
store.not_owner: 'only the role that owns the tables can grant access to them; give that role''s URL with --database'
store.role_too_strong: 'nothing was granted: "{0}" could still read accounts, because it is their owner, a superuser or a member of another role. Create a separate role for the workers'
store.unreachable: 'the database cannot be reached now; try again in a moment'

client.counts_in: 'This submission counts in the running contest {0}.'

worker.failed: 'the judge failed, and this is not your fault; the cause is in its log, under job {0}'
worker.granted: 'workers may now connect as "{0}"'
worker.lacks_language: '{0} has a program written in {1}, which is not installed on this host'
worker.lost: 'the worker stopped responding in each of {0} attempts'
worker.no_slots: a worker needs --workers of 1 or more
worker.other_plan: 'version {1} of {0} was published with {2} tests, but has {3} here. Run the same release everywhere, or publish it again'
worker.other_test: 'test {2} of {0} is generated differently here than when version {1} was published. Run the same release everywhere, or publish it again'
worker.ready: 'worker {0} is ready. Slots: {1}. Languages: {2}'
worker.unfit: 'the job is left for another worker: {0}'

feed.a_span: 'a length of time such as 5:00:00'
feed.bad_points: 'these points exceed the maximum of problem "{0}", or do not match its subtasks'
feed.bad_value: '"{0}" must be {1}, not {2}'
feed.no_contest: 'the file has no "contest" event, so it is not a CLICS event feed, or it is incomplete'
feed.not_an_event: 'expected an event: an object with "type" and "data"'
feed.orphans: '{0} submissions or judgements, such as this one, refer to something that the feed does not define, so they are ignored'
feed.too_large: 'the limit is {0} problems, and {1} cells in the standings'
feed.unknown_verdict: 'the feed has no judgement type "{0}"'

backup.changed: 'the table {0} has changed since the backup was written'
backup.damaged: 'this backup is damaged, and nothing was restored: {0}'
backup.exists: 'this file already exists, and a backup never overwrites a file'
backup.holds: '{0} accounts, {1} problems, {2} contests and {3} submissions, as of {4}'
backup.in_use: 'a server, a worker or a staff command is using that database; stop them all first'
backup.no_room: 'there is not enough space here for a temporary copy of the backup; choose another folder with --cache'
backup.not_empty: 'a site already exists there, so nothing was changed. Restore to a new location, or use --replace to delete the existing site'
backup.not_one: 'this file was not created by `gridjudge backup`'
backup.nothing: there is no site there to back up
backup.restored: 'Restored {0}'
backup.sound: '{0} passed all checks'
backup.written: 'Wrote {0}'
