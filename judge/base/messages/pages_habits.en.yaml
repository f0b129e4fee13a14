page.error.search: Search the problems for this name
page.filter.guessed: 'No problem has exactly that name. These are the submissions to'
page.filter.no_such_problem: 'No problem has exactly this name:'
page.filter.similar: Did you mean one of these?
page.filter.what_to_type: Type a problem's title, its id, or its number on another judge.
page.filter.what_to_type_in_contest: Type a problem's letter or its title.
page.solve.same_format_as: Same input and output format as
page.solve.same_function_as: Same function signature as
