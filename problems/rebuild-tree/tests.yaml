- {
    name: sample-1,
    sample: true,
    input: "[8,14,2,-5,6,11]\n[2,14,-5,8,6,11]",
    expected: '[8,14,6,2,-5,null,11]',
  }
- { name: sample-2, sample: true, input: "[4,7,1]\n[7,1,4]", expected: '[4,7,null,null,1]' }
- { name: sample-3, sample: true, input: "[0]\n[0]", expected: '[0]' }
- { name: only-a-left-child, input: "[5,9]\n[9,5]" }
- { name: only-a-right-child, input: "[5,-9]\n[5,-9]" }
- { name: right-chain, input: "[30,0,20,-1]\n[30,0,20,-1]" }
- { name: fork-on-the-right, input: "[1,6,3,0,12]\n[1,3,0,6,12]" }
- { name: a-search-tree, input: "[20,10,5,15,40,35]\n[5,10,15,20,35,40]" }
- { name: extreme-values, input: "[3000,-3000,0,2999,-2999]\n[0,-3000,3000,-2999,2999]" }
- { name: random-25, generate: random 25 }
- { name: balanced-127, generate: balanced 127 }
- { name: winding-400, generate: winding 400 }
- { name: largest-random, generate: random 3000 }
- { name: deepest, generate: left 3000 }
