# Goes through the codes digit by digit, with the set of keys on which each can end. No code is met twice.
keypad = {(r, c): digit for r in range(5) for c, digit in enumerate(input().split())}


def count(next_keys, left):
    if left == 0:
        return 1
    return sum(count([(r, c) for r, c in keypad
                      if any(keypad[row, col] == digit and abs(r - row) + abs(c - col) == 1 for row, col in next_keys)],
                     left - 1) for digit in {keypad[key] for key in next_keys})


print(count(list(keypad), 6))
