card = [list(map(int, input().split())) for _ in range(5)]
visits = [int(stall) for _ in range(5) for stall in input().split()]
lines = card + list(zip(*card)) + [[card[i][i] for i in range(5)], [card[i][4 - i] for i in range(5)]]

stamped = set()
for stall in visits:
    stamped.add(stall)
    if sum(stamped.issuperset(line) for line in lines) >= 3:
        break
print(len(stamped))
