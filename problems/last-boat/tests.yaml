- {
    name: sample-1,
    sample: true,
    input: "5 5 1\n1\n1 2 2 4\n2 3 4 6\n3 5 12 9\n2 4 5 3\n4 5 1 20",
    expected: "-1\n2\n6\n6\n18",
  }
- { name: sample-2, sample: true, input: "3 2 1\n2\n1 2 1 50\n2 3 1 50", expected: "-1\n-1\n49" }
- {
    name: sample-3,
    sample: true,
    input: "4 3 2\n1 2\n1 3 1 9\n2 3 1 4\n3 4 6 3",
    expected: "-1\n-1\n0\n6",
  }
- { name: two-junctions, input: "2 1 1\n1\n2 1 99 1" }
- { name: one-minute-too-late, input: "3 2 1\n1\n1 2 1 4\n2 3 7 3" }
- { name: beyond-the-pier, input: "4 3 1\n3\n3 4 1 10\n4 1 3 99\n1 2 4 99" }
- { name: all-but-the-pier, input: "4 4 3\n3 1 2\n1 4 1 99\n2 4 1 98\n3 4 1 99\n1 2 1 1" }
- { name: water-takes-a-detour, input: "4 4 1\n2\n2 4 1 90\n2 1 1 5\n1 3 2 5\n3 4 9 5" }
- { name: every-pair, generate: random 10 45 1 5 }
- { name: random-60, generate: random 60 110 3 }
- { name: valley-200, generate: valley 200 150 }
- { name: many-breaches, generate: random 600 1500 25 4 }
- { name: largest-random, generate: random 15000 36000 2 9 }
- { name: largest-valley, generate: valley 30000 6001 }
