- {
    name: sample-1,
    sample: true,
    input: "5\n30 90 50\n70 8 100\n55 50 45\n50 48 58\n20 20 20",
    expected: "1 2\n2 3\n2 4\n4 1\n5 5",
  }
- { name: sample-2, sample: true, input: "2\n0 0 900\n1 1 1", expected: "1 2\n2 1" }
- { name: one-plane, input: "1\n0 0 0" }
- { name: all-tied, input: "4\n1 2 3\n3 2 1\n2 4 2\n0 2 2" }
- { name: same-spread-only, input: "3\n1 2 3\n5 6 7\n3 4 5" }
- { name: two-ties, input: "5\n4 4 4\n9 9 9\n4 4 4\n9 9 9\n1 1 1" }
- { name: same-longest, input: "3\n1 5 9\n4 5 9\n2 5 9" }
- {
    name: extreme-distances,
    input: "4\n9999 9999 9999\n0 10000 10000\n10000 10000 10000\n0 0 10000",
  }
- { name: many-ties-30, generate: random 30 3 }
- { name: random-200, generate: random 200 120 }
- { name: largest-many-ties, generate: random 10000 12 }
- { name: largest-random, generate: random 10000 }
