- {
    name: sample-1,
    sample: true,
    input: "3 4 5\n2 1\n1 0 2 0\n0 3 4 1\n6 2 0 2\nRRDLRRRU",
    expected: "2 4\n4",
  }
- { name: sample-2, sample: true, input: "1 3 4\n1 1\n2 1 3\nRRLL", expected: "1 1\n6" }
- { name: one-cell, input: "1 1 9\n1 1\n5\nUDLR" }
- { name: snowed-in, input: "3 3 1\n2 2\n0 2 0\n2 0 2\n0 2 0\nULDR" }
- { name: same-cell-twice, input: "1 2 5\n1 1\n0 5\nRLR" }
- { name: one-column, input: "4 1 10\n4 1\n1\n2\n3\n100\nUUUUDDD" }
- { name: all-four-edges, input: "3 3 100\n2 2\n0 1 0\n2 0 4\n0 8 0\nUUDDDULLRRR" }
- { name: no-snow, input: "2 3 1\n1 3\n0 0 0\n0 0 0\nD" }
- { name: random-small, generate: random 4 6 7 4 }
- { name: random-tall, generate: random 30 3 150 }
- { name: random-wide, generate: random 2 50 12 5 }
- { name: largest-weak, generate: random 50 50 160 }
- { name: largest-strong, generate: random 50 50 1000 }
