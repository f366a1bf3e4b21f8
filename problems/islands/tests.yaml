- name: sample-1
  sample: true
  input: '[["1","1","0","0","1"],["0","1","0","1","1"],["0","0","1","0","0"],["1","0","1","1","0"]]'
  expected: '4'
- name: sample-2
  sample: true
  input: '[["1","0","1"],["1","0","1"],["1","1","1"]]'
  expected: '1'
- { name: sample-3, sample: true, input: '[["0","0"]]', expected: '0' }
- { name: one-land-cell, input: '[["1"]]' }
- { name: one-row, input: '[["1","0","1","1","0","1"]]' }
- { name: one-column, input: '[["1"],["1"],["0"],["1"]]' }
- { name: ends-of-rows, input: '[["0","0","1"],["1","0","0"]]' }
- { name: turns-left, input: '[["0","0","1"],["1","1","1"],["1","0","0"]]' }
- name: island-in-a-lake
  input: '[["1","1","1","1","1"],["1","0","0","0","1"],["1","0","1","0","1"],["1","0","0","0","1"],["1","1","1","1","1"]]'
- { name: random-12, generate: random 12 }
- { name: wide, generate: random 4 300 }
- { name: tall, generate: random 300 4 }
- { name: chessboard-41, generate: chessboard 41 }
- { name: largest-random, generate: random 300 }
- { name: largest-snake, generate: snake 300 }
- { name: largest-all-land, generate: random 300 300 100 }
