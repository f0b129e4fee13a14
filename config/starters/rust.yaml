# docs/languages.md explains these keys.
program: |
  #![allow(non_snake_case, unused)]
  use std::io::BufRead;

  fn main() {
      let mut tokens = std::io::stdin()
          .lock()
          .lines()
          .flat_map(|line| line.unwrap().split_whitespace().map(String::from).collect::<Vec<_>>())
          .peekable();

      $body
  }
comment: // $text
reserved: >-
  tokens as async await box break const continue crate do dyn else enum extern false final fn for if impl in let loop macro match
  mod move mut pub ref return self static struct super trait true try type unsafe use where while yield
type: i32
type.long: i64
type.word: String
type.chars: char
read: tokens.next().unwrap().parse().unwrap()
read.word: tokens.next().unwrap()
values: "@(let $name: $type = $read;|\n)@"
array1: "let mut $name: Vec<$type> = vec![];"
array2: "let mut $name: Vec<Vec<$type>> = vec![vec![]; $rows as usize];"
array3: "let mut $name: Vec<Vec<Vec<$type>>> = vec![vec![vec![]; $rows as usize]; $layers as usize];"
fill: $target = (0..$cols).map(|_| $read).collect();
fill.chars: $target = tokens.next().unwrap().chars().collect();
fill.digits: $target = tokens.next().unwrap().bytes().map(|digit| (digit - b'0') as i32).collect();
loop: |
  for $index in 0..$count as usize {
      $body
  }
if_any: |
  if $count > 0 {
      $body
  }
until: |
  loop {
      $head
      if @($name == $value| && )@ {
          break;
      }
      $body
  }
until_eof: |
  while tokens.peek().is_some() {
      $body
  }
