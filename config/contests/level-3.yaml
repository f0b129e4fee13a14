# gridjudge contest create config/contests/level-3.yaml
# friday.yaml explains the keys.
format: 1
id: level-3
title: "Level 3: coding test"
start: in 10m
duration: 3h
scoring: icpc
freeze: 30m
problems: [lettuce-tortoise, hall-sockets, break-one-wall, pressure-doors, levelling-tanks]
