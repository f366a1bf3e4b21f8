- {
    name: sample-1,
    sample: true,
    input: "4 5 10\n1 2 3 5\n2 4 4 6\n1 3 4 4\n3 4 5 9\n1 4 7 6",
    expected: '9',
  }
- { name: sample-2, sample: true, input: "3 2 10\n1 2 6 6\n3 2 2 7", expected: '12' }
- { name: sample-3, sample: true, input: "2 1 5\n1 2 4 3", expected: '-1' }
- { name: shortest-cycle, input: "4 3 2\n2 1 1 1\n3 2 1 1\n4 3 1 1" }
- { name: no-road-leads-there, input: "4 2 9\n1 2 1 8\n3 4 1 8" }
- { name: direct-road-is-slower, input: "3 3 20\n1 3 9 19\n1 2 2 19\n2 3 2 19" }
- { name: goes-on-in-the-second-tide, input: "4 3 10\n1 2 8 9\n2 3 3 4\n3 4 2 5" }
- {
    name: beyond-32-bits,
    input: "7 6 1000000000\n1 2 999999999 999999999\n2 3 1 1\n3 4 1 1\n4 5 1 1\n5 6 1 1\n6 7 5 5",
  }
- { name: every-pair, generate: random 12 66 50 }
- { name: random-300, generate: random 300 900 1000 }
- { name: many-choices, generate: coast 400 2500 9 10000 999 }
- { name: long-cycles, generate: coast 3000 5000 4 1000000000 999999999 }
- { name: largest-random, generate: random 20000 60000 100 }
- { name: largest-coast, generate: coast 50000 10001 2 100 60 }
