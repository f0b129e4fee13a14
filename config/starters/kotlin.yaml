# docs/languages.md explains these keys.
program: |
  import java.util.StringTokenizer

  fun main() {
      $body
  }

  val reader = System.`in`.bufferedReader()
  var tokens = StringTokenizer("")

  fun next(): String {
      while (!tokens.hasMoreTokens()) tokens = StringTokenizer(reader.readLine())
      return tokens.nextToken()
  }
comment: // $text
reserved: >-
  reader it as break class continue do else false for fun if in interface is null object package return super this throw true
  try val var when while
read: next().toInt()
read.long: next().toLong()
read.word: next()
values: "@(val $name = $read|\n)@"
row: IntArray($cols) { $read }
row.long: LongArray($cols) { $read }
row.word: Array($cols) { $read }
row.chars: next().toCharArray()
row.digits: next().map { it - '0' }.toIntArray()
array1: val $name = $row
array1.chars: val $name = if ($cols > 0) $row else CharArray(0)
array1.digits: val $name = if ($cols > 0) $row else IntArray(0)
array2: val $name = Array($rows) { $row }
array3: val $name = Array($layers) { Array($rows) { $row } }
loop: |
  for ($index in 0 until $count) {
      $body
  }
until: |
  while (true) {
      $head
      if (@($name == $value| && )@) break
      $body
  }
until_eof: |
  while (reader.run { mark(1); read().also { reset() } } != -1) {
      $body
  }
