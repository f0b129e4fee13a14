# gridjudge contest create config/contests/level-4.yaml
# friday.yaml explains the keys.
format: 1
id: level-4
title: "Level 4: hard problems"
start: in 10m
duration: 4h
scoring: icpc
freeze: 1h
problems: [rising-wrestler, jumper-wires, merging-clay, tilt-maze, thawing-lake]
