- name: sample-1
  sample: true
  input: '[[12,14],[2,7],[5,9],[3,4]]'
  expected: '[[2,9],[12,14]]'
- { name: sample-2, sample: true, input: '[[0,3],[3,6],[7,7]]', expected: '[[0,6],[7,7]]' }
- { name: one-point, input: '[[0,0]]' }
- { name: equal-intervals, input: '[[4,8],[4,8],[4,8]]' }
- { name: same-start, input: '[[5,20],[5,6],[5,5],[10,11]]' }
- { name: last-covers-all, input: '[[3,4],[7,8],[11,12],[1,15]]' }
- { name: last-is-a-bridge, input: '[[1,4],[9,13],[4,9]]' }
- { name: gaps-of-one, input: '[[5,6],[3,4],[1,2],[0,0]]' }
- { name: text-order-differs, input: '[[100,120],[9,10],[20,100],[10,15]]' }
- { name: both-ends, input: '[[10000,10000],[0,0],[1,9999]]' }
- { name: whole-line, input: '[[0,0],[0,10000],[10000,10000]]' }
- { name: random-30, generate: random 30 }
- { name: long-intervals-200, generate: random 200 150 10000 }
- { name: largest-random, generate: random 10000 }
- { name: largest-points, generate: points 10000 }
- { name: largest-late-chain, generate: lateChain 10000 }
