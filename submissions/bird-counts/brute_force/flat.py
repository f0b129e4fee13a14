# Adds the two tables as flat lists, and cuts the sums into rows.
def solution(arr1, arr2):
    totals = [ducks + geese for ducks, geese in zip(sum(arr1, []), sum(arr2, []))]
    cols = len(totals) // len(arr1)
    return [totals[start:start + cols] for start in range(0, len(totals), cols)]
