title: { en: Picnic Shade, ko: 그늘진 자리 }
position: 20
difficulty: easy
points: 50
tags: [grid, loops]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: rows, type: int, min: 1, max: 50 }
    - { name: columns, type: int, min: 1, max: 50, sameLine: true }
    - { name: park, type: 'string[]', size: [rows], length: columns, alphabet: '.T' }
comparison: { rule: tokens, caseSensitive: true }
hints:
  counted-for-each-tree:
    en: This counts a square of grass once for every tree beside it, but it is only one square.
    ko: 나무 여러 그루와 맞닿은 잔디 칸을 나무의 수만큼 거듭 세고 있습니다.
  diagonals-included:
    en: This lets a tree shade the squares that touch it only at a corner.
    ko: 나무와 대각선으로만 닿은 칸까지 그늘로 세고 있습니다.
  wraps-around:
    en: From the top row or the left column, this looks at the opposite edge of the park, as index −1 does in Python.
    ko: 맨 윗줄이나 맨 왼쪽 칸에서 반대편 끝을 이웃으로 봅니다. Python에서 인덱스 −1은 맨 끝을 가리킵니다.
  trees-counted:
    en: This also counts a tree that stands beside another tree, although only grass can be sat on.
    ko: 잔디 칸만 세어야 하는데, 다른 나무 옆에 있는 나무 칸까지 셉니다.
