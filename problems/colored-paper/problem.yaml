title: { en: Colored Paper, ko: 색종이 만들기 }
origin: Baekjoon 2630
position: 2
difficulty: easy
points: 100
tags: [grid, recursion, divide-and-conquer]
limits: { cpuMs: 1000, memoryMb: 128 }
call: { mode: stdin }
input:
  parameters:
    - { name: N, type: int, min: 2, max: 128, powerOfTwo: true }
    - { name: paper, type: 'int[][]', size: [N, N], min: 0, max: 1 }
comparison: { rule: tokens, caseSensitive: true }
hints:
  counts-swapped:
    en: This prints the blue count first, although the white count (cells of 0) comes first.
    ko: 흰색(0) 조각의 수를 먼저 출력해야 하는데 파란색 조각의 수를 먼저 출력합니다.
  one-color-sheet:
    en: This always makes the first cut, although a sheet of one color stays in one piece.
    ko: 종이 전체가 한 가지 색이면 자르지 않아야 하는데, 처음 한 번은 무조건 자릅니다.
  corners-only:
    en: This looks only at the four corners of a square and misses a different color elsewhere in it.
    ko: 정사각형의 네 모서리 칸만 확인해서, 그 밖의 칸에 섞인 다른 색을 놓칩니다.
  array-too-small:
    en: This keeps the sheet in an array that is too small for N = 128.
    ko: 종이를 저장하는 배열이 작아서 N이 128인 입력을 다 담지 못합니다.
