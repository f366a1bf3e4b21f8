- {
    name: sample-1,
    sample: true,
    input: "5 4\n3 2 4 4 1\n1 2\n3 4\n2 4\n4 5",
    expected: "3\n4\n4\n8\n9",
  }
- {
    name: sample-2,
    sample: true,
    input: "5 4\n2 2 2 7 3\n1 2\n2 3\n3 2\n3 4",
    expected: "2\n-1\n-1\n-1\n3",
  }
- { name: one-committee, input: "1 0\n1" }
- { name: no-rules, input: "3 0\n10000 1 7" }
- { name: all-in-one-cycle, input: "3 3\n1 2 3\n1 2\n2 3\n3 1" }
- { name: slowest-is-handled-first, input: "4 3\n100 1 1 3\n1 4\n2 3\n3 4" }
- { name: against-the-numbering, input: "4 3\n1 1 1 1\n4 3\n3 2\n2 1" }
- { name: one-good-and-one-stuck, input: "5 4\n5 1 1 2 2\n2 3\n3 2\n1 4\n3 4" }
- { name: random-30, generate: random 30 60 0 9 }
- { name: exponentially-many-paths, generate: chain 200 198 1 50 }
- { name: some-cycles, generate: random 400 900 40 100 }
- { name: long-waits, generate: chain 3000 0 9990 10000 }
- { name: random-10000, generate: random 10000 30000 }
- { name: largest-chain, generate: chain 100000 1 1 9 }
