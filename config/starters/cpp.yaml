# docs/languages.md explains these keys.
program: |
  #include <bits/stdc++.h>
  using namespace std;

  int main() {
      ios::sync_with_stdio(false);
      cin.tie(nullptr);

      $body
  }
comment: // $text
reserved: >-
  cin cout ws vector string digit EOF and bool catch class delete false friend namespace new not operator or private public
  template this throw true try using xor
  auto break case char const continue default do double else enum extern float for goto if inline int long register return
  short signed sizeof static struct switch typedef union unsigned void volatile while
type: int
type.long: long long
type.word: string
values: |
  $type @($name|, )@;
  cin >> @($name| >> )@;
array1: vector<$type> $name($cols);
array1.chars: string $name;
array2: vector<vector<$type>> $name($rows, vector<$type>($cols));
array2.chars: vector<string> $name($rows);
array3: vector $name($layers, vector($rows, vector<$type>($cols)));
array3.chars: vector $name($layers, vector<string>($rows));
fill: for (int $col = 0; $col < $cols; $col++) cin >> $target[$col];
fill.chars: cin >> $target;
fill.digits: |
  for (int $col = 0; $col < $cols; $col++) {
      char digit;
      cin >> digit;
      $target[$col] = digit - '0';
  }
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
  while (!(cin >> ws).eof()) {
      $body
  }
