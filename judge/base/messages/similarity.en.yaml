# The similarity check, on a terminal and in the API.

help.similarity: Find the solutions in folders or zip files that are most like each other
help.contest_similarity: Find the submissions to a contest that are most like each other
help.course_similarity: Find the submissions to a homework that are most like each other
help.similarity_by_folder: Treat each folder or zip file directly inside PATH as one student, whose files are not paired with each other
help.similarity_limit: List at most this many pairs
help.similarity_one_problem: Check only this problem
help.similarity_pair: Show the matching passages of the pair with this number in the list
help.similarity_problem: Do not count the starter code of this problem
help.similarity_starter: Do not count the code in this file, folder or zip file, which every student was given
help.similarity_submissions: Show the matching passages of these two submissions

similarity.a_positive_number: a whole number from 1
similarity.abandoned: the check was stopped because the client disconnected
similarity.common_source: 'Most of the class has this source, so it is treated as starter code ({0} copies)'
similarity.compared: Compared {0} files.
similarity.compared_students: Compared {0} files of {1} students.
similarity.earlier: submitted first
similarity.few_students: With fewer than 10 students, the check can hardly tell which code is common, so honest work also gets higher figures.
similarity.files: files
similarity.group: group
similarity.group_of: 'Group {0}: {1} sources that are nearly the same'
similarity.later: submitted later
similarity.left: left
similarity.more_members: and {0} more
similarity.more_pairs: 'Pairs that are not listed: {0}. Use --limit to see more.'
similarity.no_pairs: No two sources share code that counts.
similarity.no_passages: No matching passage is long enough to show.
similarity.no_such_pair: 'there is no pair {0}; the number of pairs in the list is {1}'
similarity.no_such_problem: 'this homework has no problem "{0}"'
similarity.not_a_pair: the two submissions must be to the same problem, and from different students or teams
similarity.not_checked: submission {0} is not among those that this check covers
similarity.of_pair: 'Similarity: {0}'
similarity.of_problem: '{0}. {1} (participants: {2})'
similarity.other_files: 'skipped, because they are not source files of a known language: {0}'
similarity.pair: pair
similarity.passage: passage
similarity.right: right
similarity.see_files: A high figure is not proof of copying. To read a pair side by side, add --pair and its number.
similarity.see_submissions: 'A high figure is not proof of copying. To read a pair side by side, add its two submissions, as in --pair 12,15.'
similarity.similarity: similarity
similarity.too_few: 'the check needs the source files of at least two students (files: {0}, students: {1})'
similarity.two_submissions: the numbers of two submissions, such as 12,15
similarity.typical: 'The closest match of a typical student is {0}. Look at the pairs that are well above that.'
