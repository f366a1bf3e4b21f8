title: { en: Shifting Dunes, ko: 움직이는 모래 언덕 }
position: 216
difficulty: hard
points: 300
tags: [simulation, grid, bfs]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 20 }
    - { name: m, type: int, min: 1, max: 20, sameLine: true }
    - { name: heights, type: 'int[][]', size: [n, m], min: 0, max: 99 }
    - { name: winds, type: string, length: { min: 1, max: 100 }, alphabet: URDL }
comparison: { rule: tokens }
hints:
  slides-one-by-one:
    en: This lets the cells slide one after another, so later cells see heights that have already changed.
    ko: 모래를 한 칸씩 차례로 무너뜨려서, 뒤의 칸이 이미 바뀐 높이를 보게 됩니다.
  short-shelter:
    en: This looks for shelter only in the next cell upwind, but a tall dune shelters cells further away too.
    ko: 바람이 오는 쪽의 바로 옆 칸만 확인합니다. 높은 언덕은 더 멀리 있는 칸까지 가려 줍니다.
  first-of-equal-plateaus:
    en: This takes the first of the largest plateaus, when the lowest of them must be chosen.
    ko: 가장 넓은 평지가 여럿일 때 먼저 찾은 것을 고릅니다. 높이가 낮은 것이 우선입니다.
