# The pages of a similarity check.

page.similarity.title: Similarity
page.similarity.lead: The submissions that are most like each other. Names, layout, comments, starter code and code that most participants share do not count. A high figure is not proof of copying, and it changes no score.
page.similarity.pair_lead: Matching passages have the same number and colour. Grey lines in italics are starter code, or lines that most participants have.
page.similarity.all_problems: All problems
page.similarity.students: "Participants:"
page.similarity.typical: "Typical closest match:"
page.similarity.common_source: "Most participants submitted the same source, so it is treated as starter code. Participants:"
page.similarity.group_lead: "Participants with nearly the same source:"
page.similarity.compare: Compare
page.similarity.more: Show more pairs
page.similarity.passages: "Lines of the matching passages:"
page.similarity.first_attempt: "First submission to this problem:"
