# docs/languages.md explains these keys.
program: |
  import java.io.*;
  import java.util.*;

  public class Main {
      public static void main(String[] args) throws IOException {
          $body
      }

      static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
      static StringTokenizer tokens = new StringTokenizer("");

      static String next() throws IOException {
          while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(reader.readLine());
          return tokens.nextToken();
      }

      static int nextInt() throws IOException {
          return Integer.parseInt(next());
      }
  }
comment: // $text
reserved: >-
  args reader digit abstract assert boolean break byte case catch char class const continue default do double else enum extends
  false final finally float for goto if import int long native new null package private public return short static super switch
  this throw throws true try void while
type: int
type.long: long
type.word: String
read: nextInt()
read.long: Long.parseLong(next())
read.word: next()
values: $type @($name = $read|, )@;
array1: $type[] $name = new $type[$cols];
array1.chars: char[] $name = {};
array2: $type[][] $name = new $type[$rows][$cols];
array2.chars: char[][] $name = new char[$rows][];
array3: $type[][][] $name = new $type[$layers][$rows][$cols];
array3.chars: char[][][] $name = new char[$layers][$rows][];
fill: for (int $col = 0; $col < $cols; $col++) $target[$col] = $read;
fill.chars: $target = next().toCharArray();
fill.digits: $target = next().chars().map(digit -> digit - '0').toArray();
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
  for (reader.mark(1); reader.read() != -1; reader.mark(1)) {
      reader.reset();
      $body
  }
