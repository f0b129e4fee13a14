# docs/languages.md explains these keys.
program: |
  using System;
  using System.Collections.Generic;
  using System.Linq;

  class Program {
      static void Main() {
          $body
      }

      static Queue<string> tokens = new Queue<string>();

      static string Next() {
          while (tokens.Count == 0) {
              tokens = new Queue<string>(Console.ReadLine().Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries));
          }
          return tokens.Dequeue();
      }
  }
comment: // $text
reserved: >-
  Next digit as base bool break byte case catch char checked class const continue decimal default do double else enum event
  false fixed float for foreach goto if in int is lock long new null object operator out params private public ref return short
  static string struct switch this throw true try using void while
type: int
type.long: long
type.word: string
type.chars: char
read: int.Parse(Next())
read.long: long.Parse(Next())
read.word: Next()
values: $type @($name = $read|, )@;
array1: var $name = new $type[0];
array2: var $name = new $type[$rows][];
array3: var $name = Enumerable.Range(0, $layers).Select(_ => new $type[$rows][]).ToArray();
fill: |
  $target = new $type[$cols];
  for (int $col = 0; $col < $cols; $col++) $target[$col] = $read;
fill.chars: $target = Next().ToCharArray();
fill.digits: $target = Next().Select(digit => digit - '0').ToArray();
loop: |
  for (int $index = 0; $index < $count; $index++) {
      $body
  }
if_any: |
  if ($count > 0) {
      $body
  }
until: |
  while (true) {
      $head
      if (@($name == $value| && )@) break;
      $body
  }
until_eof: |
  while (Console.In.Peek() != -1) {
      $body
  }
