# Keeps every pair of a last bead and a set of used beads, from the end of the word to its start.
class Solution:
    def exist(self, board, word):
        beads = {8 * r + c: letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        ends = {(at, 1 << at) for at in beads if beads[at] == word[-1]}
        for letter in reversed(word[:-1]):
            ends = {(to, used | 1 << to) for at, used in ends for to in (at - 8, at + 8, at - 1, at + 1)
                    if beads.get(to) == letter and not used >> to & 1}
        return bool(ends)
