- name: sample-1
  sample: true
  input: '[5,-2,8]'
  expected: '[[5,-2,8],[5,8,-2],[-2,5,8],[-2,8,5],[8,5,-2],[8,-2,5]]'
- { name: sample-2, sample: true, input: '[9,4]', expected: '[[9,4],[4,9]]' }
- { name: sample-3, sample: true, input: '[-7]', expected: '[[-7]]' }
- { name: only-zero, input: '[0]' }
- { name: extreme-values, input: '[-10,10]' }
- { name: opposites-and-zero, input: '[1,0,-1]' }
- { name: values-like-indices, input: '[2,0,3,1]' }
- { name: all-negative, input: '[-3,-10,-1,-6]' }
- { name: random-5, generate: random 5 }
- { name: largest-ascending, input: '[-10,-4,0,1,7,10]' }
- { name: largest-descending, input: '[8,5,3,-1,-2,-9]' }
- { name: largest-random, generate: random 6 }
