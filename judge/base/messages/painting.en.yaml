# The errors of the painter's route.
painting.a_list: 'a list of at most {0} members'
painting.bad_cells: '"cells" must be a list of {0} numbers'
painting.bad_shape: 'a painted grid must have a shape that the problem allows, and at most {0} cells'
painting.fixed_count: this count is fixed or follows from a grid, so nothing can be added or removed
painting.raw: 'this problem''s input is not described as a grid'
painting.too_large: 'this case is too large to paint: its grids may have {0} cells together'
painting.too_many: 'at most {0} items, copies or cases can be painted; type a longer input as text'
painting.unknown: 'unknown "{0}" in an edit: "{1}"'
painting.wrong_cell: '{0} must be on {1}, but is on {2}'
