# Study tracks, and the filters of the list of problems
page.home.any_difficulty: Any difficulty
page.home.show_tags: Show tags (may reveal solutions)
page.track.all: All tracks
page.track.complete: You have solved every problem in this track.
page.track.heading: Study tracks
page.track.lead: Each track teaches one subject, from easy problems to hard ones.
page.track.next: Next problem
page.track.problems: "Problems:"
page.track.start: First problem
