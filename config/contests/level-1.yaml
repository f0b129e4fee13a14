# gridjudge contest create config/contests/level-1.yaml
# friday.yaml explains the keys.
format: 1
id: level-1
title: "Level 1: first grids"
start: in 10m
duration: 90m
scoring: icpc
allow_explanations: true
problems: [deepest-sounding, flip-dot-pattern, stamp-card, windfall-pears, maze-cells]
