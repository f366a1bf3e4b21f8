- {
    name: sample-1,
    sample: true,
    input: "6 3\n4 7 1 8 5 3\n1 6\n2 5\n4 4",
    expected: "10 18\n15 6\n8 0",
  }
- {
    name: sample-2,
    sample: true,
    input: "5 2\n1000000000 0 1000000000 6 1000000000\n1 5\n2 3",
    expected: "3000000000 6\n0 1000000000",
  }
- { name: one-day, input: "1 1\n9\n1 1" }
- { name: no-orders, input: "3 2\n0 0 0\n1 3\n2 2" }
- { name: two-days, input: "2 3\n5 11\n2 2\n1 2\n1 1" }
- {
    name: every-plan,
    input: "4 10\n1 10 100 1000\n1 1\n1 2\n1 3\n1 4\n2 2\n2 3\n2 4\n3 3\n3 4\n4 4",
  }
- { name: repeated-plan, input: "5 3\n3 3 2 8 1\n2 5\n2 5\n2 5" }
- { name: assistant-overflows, input: "7 1\n1 2 1000000000 3 1000000000 4 999999999\n2 7" }
- { name: random-15, generate: random 15 }
- { name: random-200, generate: random 200 }
- { name: random-3000, generate: random 3000 }
- { name: largest-long-plans, generate: long 200000 50000 }
