# Works through the stacks from the highest to the lowest, and keeps count of the shed.
n, m, crates = map(int, input().split())
heights = sorted((int(cell) for _ in range(n) for cell in input().split()), reverse=True)
plans = []
for target in range(257):
    shed, minutes = crates, 0
    for height in heights:
        shed += height - target
        minutes += 2 * (height - target) if height > target else target - height
        if shed < 0:
            break
    else:
        plans.append((minutes, -target))
minutes, negated = min(plans)
print(minutes, -negated)
