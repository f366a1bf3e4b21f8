- { name: sample-1, sample: true, input: '[4,11,-2,null,6,null,null,9]', expected: '4' }
- { name: sample-2, sample: true, input: '[7]', expected: '1' }
- { name: sample-3, sample: true, input: '[]', expected: '0' }
- { name: only-a-left-child, input: '[2,8]' }
- { name: right-chain, input: '[5,null,1,null,3]' }
- { name: zeros, input: '[0,0,0,null,null,0]' }
- {
    name: deep-side-has-fewer-nodes,
    input: '[1,2,3,4,5,null,6,7,8,9,10,11,null,null,null,null,null,null,null,null,null,null,12]',
  }
- { name: extreme-values, input: '[-100,100,100,-100]' }
- { name: random-40, generate: random 40 }
- { name: left-chain-300, generate: left 300 }
- { name: one-node-on-the-last-level, generate: balanced 1024 }
- { name: largest-random, generate: random 10000 }
- { name: deepest, generate: zigzag 10000 }
