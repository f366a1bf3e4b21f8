- name: sample-1
  sample: true
  input: '[4,-1,7]'
  expected: '[[],[4],[-1],[7],[4,-1],[4,7],[-1,7],[4,-1,7]]'
- { name: sample-2, sample: true, input: '[6]', expected: '[[],[6]]' }
- { name: only-zero, input: '[0]' }
- { name: extreme-values, input: '[10,-10]' }
- { name: opposites-and-zero, input: '[3,0,-3]' }
- { name: all-negative, input: '[-2,-9,-5,-1]' }
- { name: equal-sums, input: '[1,4,2,3,5]' }
- { name: descending, input: '[9,6,2,0,-4,-8]' }
- { name: random-7, generate: random 7 }
- { name: random-9, generate: random 9 }
- { name: largest-ascending, input: '[-10,-7,-4,-1,0,1,2,5,8,10]' }
- { name: largest-random, generate: random 10 }
