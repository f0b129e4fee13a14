# gridjudge contest create config/contests/level-2.yaml
# friday.yaml explains the keys.
format: 1
id: level-2
title: "Level 2: searches and sums"
start: in 10m
duration: 2h
scoring: icpc
allow_explanations: true
problems: [housing-blocks, sushi-belts, ripening, beach-sweeper, harvest-totals]
