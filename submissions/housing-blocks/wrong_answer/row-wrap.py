# Checks only the flat index, so the end of one row touches the start of the next.
n = int(input())
site = [cell for _ in range(n) for cell in input()]


def clear_block(at):
    if not 0 <= at < n * n or site[at] == "0":
        return 0
    site[at] = "0"
    return 1 + clear_block(at - n) + clear_block(at + n) + clear_block(at - 1) + clear_block(at + 1)


sizes = [clear_block(at) for at in range(n * n) if site[at] == "1"]
print(len(sizes))
for size in sorted(sizes):
    print(size)
