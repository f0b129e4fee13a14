# Filters of the list of problems
help.list_difficulty: 'Only problems of this level, from 1 to 5, or of a range such as 2..3'
help.list_tag: 'Only problems with this tag, given by its id or its name; it may be repeated'
help.list_track: "Only this track's problems, in its order"
help.list_words: 'Only problems with all these words in their id, alias, title or tags'
help.show_tags: 'Also show the tags, which may reveal the solution'
list.a_difficulty: 'a level from 1 to 5, or a range such as 2..3'
list.none: No problem matches.
list.unknown_tag: 'no problem has the tag "{0}"'

# Study tracks
help.track: 'The id of a track, as `track list` shows it'
help.track_list: 'List the study tracks, with your progress if you are logged in'
help.track_local: "Show this machine's tracks, even if you are logged in to a server"
help.track_next: Show the problem to solve next, from your progress on the server
help.track_of_next: 'Look only in this track (default: continue from your latest submission)'
help.track_show: "List a track's problems, with your progress if you are logged in"
track.all_solved: You have solved all of these problems.
track.bad_id: 'the id of a track may have only letters, digits, "-" and "_", and "{0}" has other characters'
track.is_in: 'Track: {0}, with {1} solved'
track.next: next problem
track.next_is: 'Next problem: {0} ({1})'
track.no_problem: 'the track {0} names the problem "{1}", which is missing or broken on this machine'
track.no_progress: 'A server keeps your progress. To see it here, run `gridjudge login URL`.'
track.problems: problems
track.progress: progress
track.solved: solved
track.tried: attempted
track.unknown: 'unknown track "{0}"'
