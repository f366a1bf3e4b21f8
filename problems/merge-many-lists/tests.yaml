- {
    name: sample-1,
    sample: true,
    input: '[[3,12,40],[-5,12],[7,8,9,50]]',
    expected: '[-5,3,7,8,9,12,12,40,50]',
  }
- { name: sample-2, sample: true, input: '[[],[6],[]]', expected: '[6]' }
- { name: sample-3, sample: true, input: '[]', expected: '[]' }
- { name: one-empty-list, input: '[[]]' }
- { name: only-empty-lists, input: '[[],[],[],[]]' }
- { name: one-list, input: '[[-2,-2,0,15]]' }
- { name: two-lists, input: '[[9,10],[-1,100]]' }
- { name: all-equal, input: '[[0,0],[0],[0,0,0]]' }
- { name: descending-heads, input: '[[50],[40,41],[30],[20,60],[10]]' }
- { name: empty-between, input: '[[4,5],[],[],[1],[],[2,3]]' }
- { name: extreme-values, input: '[[10000],[-10000,10000],[-10000,-9999]]' }
- { name: random-13, generate: random 13 }
- { name: repeats-70, generate: repeats 70 }
- { name: random-1025, generate: random 1025 }
- { name: longest-lists, generate: even 100 500 }
- { name: most-lists, generate: even 100000 1 }
