format: 1
title: {en: A Patchwork Quilt, ko: 아홉 빛깔 조각보}
aliases: [2239]
tags: [backtracking]
difficulty: 3
order: 233
show_tests: true
limits: {time: 2s, memory: 256MiB}
input:
  - grid: {rows: 9, cols: 9, separator: "", values: 0..9}
promise: {file: promise.cpp}
legend:
  cells: {en: "the colour of that patch, or 0 if the patch is missing", ko: "그 조각의 색(빈자리는 0)"}
terrain: {open: 0, blocked: 1..9}
reference: {file: solve.cpp}
samples:
  - input: |
      179328564
      648517239
      523469080
      281974653
      467135928
      935286740
      712853496
      354691872
      896742315
    output: |
      179328564
      648517239
      523469187
      281974653
      467135928
      935286741
      712853496
      354691872
      896742315
    note:
      en: The sixth row lacks only a 1, which goes in the last column. The third row lacks a 1 and a 7, so its last patch must be the 7.
      ko: 여섯째 행에는 1번만 빠져 있으므로 마지막 열에 1번을 넣는다. 그러면 1번과 7번이 빠진 셋째 행의 마지막 자리에는 7번이 들어간다.
  - input: |
      792413800
      185627349
      436895217
      218349700
      354276981
      679158423
      843961572
      521734698
      967582134
    output: |
      792413856
      185627349
      436895217
      218349765
      354276981
      679158423
      843961572
      521734698
      967582134
    note:
      en: The colours 5 and 6 fit the four missing patches in two ways. The better one has the 5 in the first of them, in the first row and the eighth column.
      ko: 네 빈자리에 5번과 6번 색을 넣는 방법은 두 가지이다. 첫 빈자리인 첫째 행의 여덟째 자리에 5번을 넣는 쪽이 더 좋다.
tests:
  # Nothing to fill, and then only the first and the last cell.
  - {input: "792413856\n185627349\n436895217\n218349765\n354276981\n679158423\n843961572\n521734698\n967582134\n"}
  - {input: "043217698\n826394157\n791568324\n167425839\n439786512\n258139746\n384652971\n975841263\n612973480\n"}
  # One completion.
  - {input: "543217008\n826394000\n701068324\n167425809\n039786502\n258130746\n384652971\n975841263\n612973480\n"}
  - {input: "800106000\n003749026\n706300049\n237905008\n469287531\n501400792\n000571603\n605800970\n378604010\n"}
  - {input: "400010070\n000050162\n261000000\n007023090\n026140708\n090700241\n003000004\n600004910\n910600057\n"}
  # Several completions.
  - {input: "500004000\n020796130\n906010080\n142970306\n089300710\n350000849\n700000503\n863407000\n200031400\n"}
  - {input: "604000098\n007000100\n513090427\n000005002\n040300700\n000002000\n000060000\n000070004\n009420600\n"}
  - {input: "064210000\n700084000\n001000000\n000000000\n000000000\n000060050\n070005000\n000000200\n006001000\n"}
  - {family: fill, size: max}
  # The tests leave out quilts that defeat plain backtracking, which is the intended method.
  # One completion, for which plain backtracking writes 25,116 and 51,543 numbers.
  - {input: "000020740\n000070080\n090400206\n004000900\n009200010\n006010803\n005091070\n070008602\n000000108\n"}
  - {input: "000030005\n400800000\n730500000\n000609080\n000100400\n681000052\n000000004\n000321090\n015070020\n"}
