# The parts from which a rule without `says` is worded.
rule.abs: 'the absolute value of {0}'
rule.and: '{0}, and {1}'
rule.at_least: 'at least {0}'
rule.at_most: 'at most {0}'
rule.between: 'from {0} to {1}'
rule.brackets: '({0})'
rule.cells: 'cells that are {0}'
rule.covered: 'cells that are covered by {0}'
rule.equal: '{0}'
rule.formula: '{0} {1} {2}'
rule.greater: 'greater than {0}'
rule.groups: 'connected groups of {0}'
rule.less: 'less than {0}'
rule.max: 'the greatest of {0}'
rule.min: 'the least of {0}'
rule.no_path: 'there is no path from {0} to {1} over {2}'
rule.not: 'it is not true that {0}'
rule.number: 'the number of {0}'
rule.number_is: 'the number of {0} is {1}'
rule.one_if: '(1 if {0}, and otherwise 0)'
rule.or: '{0}, or {1}'
rule.path: 'there is a path from {0} to {1} over {2}'
rule.quotient: '{0} ÷ {1} rounded down'
rule.remainder: 'the remainder of {0} ÷ {1}'
rule.remainder_is: 'the remainder of {0} ÷ {1} is {2}'
rule.sentence: '{0}.'
rule.short_formula: '{0}{1}{2}'
rule.unequal: 'not {0}'
rule.value_is: '{0} is {1}'

# Common roles and points, for a spec whose legend does not name them.
usual.black: black
usual.blue: blue
usual.box: a box
usual.door: a door
usual.empty: an empty cell
usual.exit: an exit
usual.fire: fire
usual.green: green
usual.hole: a hole
usual.ice: ice
usual.key: a key
usual.land: land
usual.obstacle: an obstacle
usual.red: red
usual.road: a road
usual.robot: the robot
usual.rock: a rock
usual.sea: sea
usual.tree: a tree
usual.water: water
usual.white: white
