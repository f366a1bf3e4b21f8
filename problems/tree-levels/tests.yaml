- {
    name: sample-1,
    sample: true,
    input: '[12,5,-7,8,null,3,40,null,1]',
    expected: '[[12],[5,-7],[8,3,40],[1]]',
  }
- { name: sample-2, sample: true, input: '[2,null,2,6]', expected: '[[2],[2],[6]]' }
- { name: sample-3, sample: true, input: '[]', expected: '[]' }
- { name: one-node, input: '[0]' }
- { name: zeros, input: '[0,0,0,0,null,null,0]' }
- { name: descending-levels, input: '[9,8,7,6,5,4,3]' }
- { name: far-apart-on-one-level, input: '[1,20,30,4,null,null,5,60,null,null,7]' }
- { name: right-side-deeper, input: '[6,-1,3,null,null,8,2,null,11]' }
- { name: extreme-values, input: '[-1000,1000,-1000,null,-1,1000]' }
- { name: random-45, generate: random 45 }
- { name: widest, generate: balanced 2000 }
- { name: deepest, generate: zigzag 2000 }
- { name: largest-random, generate: random 2000 }
