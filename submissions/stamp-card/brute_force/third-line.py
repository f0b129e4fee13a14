# Finds when each line is complete, and takes the third of those times.
card = [input().split() for _ in range(5)]
visits = [stall for _ in range(5) for stall in input().split()]
lines = [*card, *zip(*card), [card[i][i] for i in range(5)], [card[i][4 - i] for i in range(5)]]
print(sorted(max(visits.index(stall) + 1 for stall in line) for line in lines)[2])
