- {
    name: sample-1,
    sample: true,
    input: '[10,6,15,2,null,12,30]',
    expected: '[10,15,6,30,12,null,2]',
  }
- { name: sample-2, sample: true, input: '[5,-8,null,0]', expected: '[5,null,-8,null,0]' }
- { name: sample-3, sample: true, input: '[]', expected: '[]' }
- { name: one-node, input: '[0]' }
- { name: only-a-right-child, input: '[3,null,9]' }
- { name: three-nodes, input: '[8,20,-1]' }
- { name: all-equal, input: '[7,7,7,null,7,null,7,7]' }
- { name: already-symmetric, input: '[1,5,5,6,0,0,6]' }
- { name: extreme-values, input: '[100,-100,100,null,-100,99]' }
- { name: random-20, generate: random 20 }
- { name: balanced-63, generate: balanced 63 }
- { name: deepest, generate: zigzag 100 }
- { name: largest, generate: random 100 }
