# docs/languages.md explains these keys.
program: |
  #include <stdio.h>

  int main(void) {
      $body
      return 0;
  }
comment: // $text
reserved: >-
  scanf printf stdin EOF
  auto break case char const continue default do double else enum extern float for goto if inline int long register return
  short signed sizeof static struct switch typedef union unsigned void volatile while
type: int
type.long: long long
type.word: char
type.chars: char
read: "%d"
read.long: "%lld"
read.digits: "%1d"
values: |
  $type @($name|, )@;
  scanf("@($read| )@", @(&$name|, )@);
values.word: |
  char @($name[64]|, )@;
  scanf("@(%63s| )@", @($name|, )@);
array1: $type $name[$cols + 1];
array1.word: char $name[$cols + 1][64];
array2: $type $name[$rows][$cols];
array2.word: char $name[$rows][$cols][64];
array2.chars: char $name[$rows][$cols + 1];
array3: $type $name[$layers][$rows][$cols];
array3.word: char $name[$layers][$rows][$cols][64];
array3.chars: char $name[$layers][$rows][$cols + 1];
fill: for (int $col = 0; $col < $cols; $col++) scanf("$read", &$target[$col]);
fill.word: for (int $col = 0; $col < $cols; $col++) scanf("%63s", $target[$col]);
fill.chars: scanf("%s", $target);
loop: |
  for (int $index = 0; $index < $count; $index++) {
      $body
  }
if_any: |
  if ($count > 0) {
      $body
  }
until: |
  while (1) {
      $head
      if (@($name == $value| && )@) break;
      $body
  }
until_eof: |
  while (scanf(" "), !feof(stdin)) {
      $body
  }
