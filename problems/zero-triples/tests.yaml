- {
    name: sample-1,
    sample: true,
    input: '[4,-7,3,1,-5,2]',
    expected: '[[-7,3,4],[-5,1,4],[-5,2,3]]',
  }
- { name: sample-2, sample: true, input: '[-2,1,1,1,4,-2]', expected: '[[-2,-2,4],[-2,1,1]]' }
- { name: sample-3, sample: true, input: '[6,-3,2]', expected: '[]' }
- { name: one-triple, input: '[5,-8,3]' }
- { name: two-zeros, input: '[0,7,0,-7]' }
- { name: three-zeros, input: '[0,4,0,0]' }
- { name: all-positive, input: '[1,2,3,4,5]' }
- { name: all-negative, input: '[-4,-1,-1,-6]' }
- { name: sums-next-to-zero, input: '[-9,3,5,7,-11,4,6]' }
- { name: both-partners-repeat, input: '[-5,2,2,3,3,-5,1,4,4]' }
- { name: extreme-values, input: '[100000,-100000,0,-50000,-50000,50000,100000,-100000]' }
- { name: random-30, generate: random 30 }
- { name: few-values-500, generate: random 500 12 }
- { name: largest-zeros, generate: zeros 3000 }
- { name: largest-random, generate: random 3000 100000 }
- { name: largest-mostly-negative, generate: mostlyNegative 3000 }
