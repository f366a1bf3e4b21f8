- {
    name: sample-1,
    sample: true,
    input: "5 5\n4 -3 -2 0 1\n1 2\n2 3\n1 3\n4 3\n5 2",
    expected: "4\n2\n2\n1\n5",
  }
- { name: sample-2, sample: true, input: "3 2\n-1 -1 5\n1 2\n2 3", expected: "1\n3" }
- { name: extremes-cancel, input: "2 1\n-10000 10000\n2 1" }
- { name: always-dark, input: "3 3\n-1 -5 -2\n1 2\n2 3\n3 1" }
- { name: loop-in-a-lit-network, input: "4 4\n1 1 1 -4\n1 2\n2 3\n1 3\n3 4" }
- { name: all-zero, input: "4 2\n0 0 0 0\n1 4\n3 2" }
- { name: joined-at-the-leaves, input: "6 5\n5 -1 -3 -2 7 -6\n1 2\n3 4\n5 6\n2 4\n6 3" }
- { name: stays-in-pieces, generate: random 40 15 5 }
- { name: every-pair, generate: random 12 66 3 }
- { name: random-500, generate: random 500 700 2 }
- { name: random-20000, generate: random 20000 30000 }
- { name: largest-star, generate: star 100000 }
