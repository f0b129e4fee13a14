# Keeps partly filled quilts as text in a heap, and always continues the least one.
import heapq

PEERS = [[b for b in range(81) if a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)]
         for a in range(81)]
heap = ["".join(input() for _ in range(9))]
while "0" in heap[0]:
    quilt = heapq.heappop(heap)
    patch = quilt.index("0")
    for colour in set("123456789") - {quilt[peer] for peer in PEERS[patch]}:
        heapq.heappush(heap, quilt.replace("0", colour, 1))
for row in range(9):
    print(heap[0][9 * row:9 * row + 9])
