title: { en: Word in a Grid, ko: 격자 속 단어 }
origin: classic
position: 135
difficulty: medium
points: 200
tags: [backtracking, grid, dfs]
limits: { cpuMs: 2000, memoryMb: 256 }
call: { mode: function, name: exist, returns: bool }
input:
  sizes:
    rows: { min: 1, max: 6 }
    columns: { min: 1, max: 6 }
  parameters:
    - name: board
      type: 'char[][]'
      size: [rows, columns]
      alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
    - name: word
      type: string
      length: { min: 1, max: 15 }
      alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
comparison: { rule: values }
hints:
  reuses-cells:
    en: This lets the path return to a cell that it has already used.
    ko: 경로가 이미 지나온 칸을 다시 밟을 수 있게 되어 있습니다.
  marks-stay:
    en: This leaves the cells of a dead end marked, so another path that needs them is blocked.
    ko: 막힌 경로에서 돌아 나올 때 방문 표시를 지우지 않아서, 그 칸이 필요한 다른 경로까지 막힙니다.
  first-start-only:
    en: This tries only the first cell that has the word's first letter, but the path may begin at a later one.
    ko: 첫 글자가 적힌 칸 중 처음 찾은 곳에서만 출발합니다. 다른 칸에서 출발해야 할 수도 있습니다.
  needs-one-more-cell:
    en: This notices that the word is complete only after one more step, so it fails on a board of one cell.
    ko: 한 칸 더 움직인 뒤에야 단어가 완성되었는지 확인해서, 한 칸짜리 격자에서 틀립니다.
