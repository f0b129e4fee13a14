# docs/languages.md explains these keys.
program: "package main\n\nimport (\n\t\"bufio\"\n\t\"fmt\"\n\t\"os\"\n)\n\nfunc main() {\n\t$body\n}\n\n\
  var reader = bufio.NewReader(os.Stdin)\n\nfunc scan(targets ...interface{}) {\n\tfmt.Fscan(reader, targets...)\n}"
comment: // $text
reserved: >-
  reader scan fmt make len int string byte digit digits rest break case chan const continue default defer else for func go goto if
  import interface map package range return select struct switch type var
type: int
type.word: string
type.chars: byte
values: "var @($name|, )@ $type\nscan(@(&$name|, )@)"
array1: var $name []$type
array2: $name := make([][]$type, $rows)
array3: "$name := make([][][]$type, $layers)\nfor $col := range $name {\n\t$name[$col] = make([][]$type, $rows)\n}"
fill: "$target = make([]$type, $cols)\nfor $col := range $target {\n\tscan(&$target[$col])\n}"
fill.chars: scan(&$target)
fill.digits: "{\n\tvar digits string\n\tscan(&digits)\n\tfor _, digit := range digits {\n\t\t$target = append($target, int(digit-'0'))\n\t}\n}"
loop: "for $index := 0; $index < $count; $index++ {\n\t$body\n}"
if_any: "if $count > 0 {\n\t$body\n}"
until: "for {\n\t$head\n\tif @($name == $value| && )@ {\n\t\tbreak\n\t}\n\t$body\n}"
until_eof: "for {\n\tif rest, _ := reader.Peek(2); len(rest) < 2 {\n\t\tbreak\n\t}\n\t$body\n}"
