title: { en: Counting Islands, ko: 섬 세기 }
origin: classic
position: 136
difficulty: medium
points: 200
tags: [graph, grid, dfs]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: numIslands, returns: int }
input:
  sizes:
    rows: { min: 1, max: 300 }
    columns: { min: 1, max: 300 }
  parameters:
    - { name: grid, type: 'char[][]', size: [rows, columns], alphabet: '01' }
comparison: { rule: values }
hints:
  joins-corners:
    en: This joins land cells that touch only at a corner, but they must share a side.
    ko: 꼭짓점만 닿은 땅도 같은 섬으로 셉니다. 변이 맞닿아야 이어진 것입니다.
  right-and-down:
    en: This follows the land in only two of the four directions, so an island that turns left or up is counted more than once.
    ko: 네 방향 중 두 방향으로만 땅을 이어서, 왼쪽이나 위로 꺾이는 섬을 여러 번 셉니다.
  rows-wrap:
    en: This treats the last cell of a row as a neighbour of the first cell of the next row.
    ko: 한 행의 마지막 칸과 다음 행의 첫 칸을 이웃으로 취급합니다.
