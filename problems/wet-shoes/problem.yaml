title: { en: Wet Shoes, ko: 젖은 신발 }
position: 207
difficulty: medium
points: 200
tags: [bfs, grid]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 100 }
    - { name: m, type: int, min: 1, max: 100, sameLine: true }
    - { name: k, type: int, min: 1, max: 9, sameLine: true }
    - { name: lobby, type: 'string[]', size: [n], length: m, alphabet: '.#WC' }
comparison: { rule: tokens }
hints:
  each-cell-once:
    en: This visits each cell only once, but coming back to a cell with drier shoes can open a new way.
    ko: 각 칸을 한 번만 방문합니다. 같은 칸이라도 신발이 더 마른 채로 오면 새 길이 열릴 수 있습니다.
  stands-to-dry:
    en: This lets the shoes dry while you stand still, and only steps onto tiles dry them.
    ko: 제자리에서 기다리며 신발을 말립니다. 신발은 타일 칸으로 이동할 때만 마릅니다.
  dries-on-carpet:
    en: This steps onto carpet with a wetness of 1, but the wetness must be 0 before that step.
    ko: 물기가 1일 때도 카펫을 밟습니다. 카펫으로 이동하기 전에 물기가 이미 0이어야 합니다.
