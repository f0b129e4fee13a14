def solution(arr1, arr2):
    return [[a + b for a, b in zip(ducks, geese)] for ducks, geese in zip(arr1, arr2)]
