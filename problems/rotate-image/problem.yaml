title: { en: Rotate Image, ko: 이미지 회전 }
origin: LeetCode 48
position: 1
difficulty: easy
points: 100
tags: [grid, in-place]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: in-place, name: rotate, parameter: matrix }
input:
  sizes:
    n: { min: 1, max: 20 }
  parameters:
    - { name: matrix, type: 'int[][]', size: [n, n], min: -1000, max: 1000 }
comparison: { rule: values }
hints:
  counter-clockwise:
    en: This turns the matrix counter-clockwise, so the top row becomes the left column instead of the right one.
    ko: 행렬을 반시계 방향으로 돌리고 있어서, 맨 윗줄이 오른쪽 끝이 아니라 왼쪽 끝 열로 갑니다.
  transpose-only:
    en: This only swaps rows with columns, which mirrors the matrix; each row still has to be reversed.
    ko: 행과 열만 맞바꾸고 각 행을 뒤집지 않아서, 회전이 아니라 대각선 대칭이 됩니다.
  odd-size:
    en: This leaves the middle row and the middle column where they are when n is odd.
    ko: n이 홀수일 때 가운데 행과 가운데 열을 옮기지 않고 그대로 둡니다.
  not-in-place:
    en: This leaves the given matrix as it was, although it alone is judged and not a new one.
    ko: 채점하는 것은 새 행렬이 아니라 주어진 행렬인데, 주어진 행렬을 그대로 둡니다.
