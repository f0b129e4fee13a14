# docs/languages.md explains these keys.
program: |
  import sys

  input = sys.stdin.readline

  $body
comment: "# $text"
reserved: >-
  sys input int str map list range len min max sum print lines deque and as assert async await break class continue def del
  elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield
read: int
read.word: str
value: $name = int(input())
value.word: $name = input().strip()
values: "@($name|, )@ = map(int, input().split())"
values.word: "@($name|, )@ = input().split()"
convert: $name = int($name)
row: list(map(int, input().split()))
row.word: input().split()
row.chars: list(input().strip())
row.digits: list(map(int, input().strip()))
array1: $name = $row
array2: $name = [$row for _ in range($rows)]
array3: $name = [[$row for _ in range($rows)] for _ in range($layers)]
layers_apart: |
  $name = []
  for _ in range($layers):
      $name.append([$row for _ in range($rows)])
      input()
loop: |
  for $index in range($count):
      $body
until: |
  while True:
      $head
      if @($name == $value| and )@:
          break
      $body
until_eof: |
  from collections import deque

  lines = deque(sys.stdin)
  input = lines.popleft
  while lines:
      $body
