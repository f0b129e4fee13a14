# docs/languages.md explains these keys.
program: |
  const lines = require("fs").readFileSync(0, "utf8").split("\n");
  let linesRead = 0;
  const nextLine = () => lines[linesRead++];
  const nextWords = () => nextLine().split(" ").filter(Boolean);

  $body
interactive: |
  const lines = require("readline").createInterface({ input: process.stdin });

  lines.on("line", (line) => {
      $body
  });
comment: // $text
reserved: >-
  lines linesRead nextLine nextWords require module exports break case catch class const continue default delete do else enum
  export extends false finally for function if import in let new null return super switch this throw true try var void while with
read: Number
read.huge: BigInt
read.word: String
value: let $name = $read(nextLine());
value.word: let $name = nextLine();
values: let [@($name|, )@] = nextWords().map($read);
values.word: let [@($name|, )@] = nextWords();
convert: $name = $read($name);
row: nextWords().map($read)
row.word: nextWords()
row.chars: "[...nextLine()]"
row.digits: "[...nextLine()].map(Number)"
array1: const $name = $row;
array2: "const $name = Array.from({ length: $rows }, () => $row);"
array3: |
  const $name = Array.from({ length: $layers }, () =>
      Array.from({ length: $rows }, () => $row));
layers_apart: |
  const $name = [];
  while ($name.length < $layers) {
      $name.push(Array.from({ length: $rows }, () => $row));
      nextLine();
  }
loop: |
  for (let $index = 0; $index < $count; $index++) {
      $body
  }
until: |
  while (true) {
      $head
      if (@($name == $value| && )@) break;
      $body
  }
until_eof: |
  while (linesRead < lines.length - 1) {
      $body
  }
