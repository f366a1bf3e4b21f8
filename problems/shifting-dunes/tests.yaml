- { name: sample-1, sample: true, input: "2 4\n5 1 4 2\n0 3 3 3\nR", expected: "3 3 3 3\n1 3 3 3" }
- {
    name: sample-2,
    sample: true,
    input: "3 3\n0 0 0\n0 9 0\n0 0 0\nU",
    expected: "1 1 0\n1 6 2\n1 1 1",
  }
- { name: one-cell, input: "1 1\n0\nURDL" }
- { name: all-level, input: "2 3\n99 99 99\n99 99 99\nLD" }
- { name: long-shelter, input: "1 6\n5 3 3 2 2 0\nR" }
- { name: lands-in-the-first-cell, input: "4 1\n0\n2\n2\n2\nU" }
- { name: lower-plateau-wins, input: "1 4\n3 3 2 2\nD" }
- { name: earlier-plateau-wins, input: "1 5\n1 1 2 1 1\nU" }
- { name: four-slide-into-one, input: "3 3\n30 30 30\n30 0 30\n30 30 30\nL" }
- { name: diagonals-do-not-join, input: "3 3\n1 2 1\n2 1 2\n1 2 2\nDL" }
- { name: random-low, generate: random 5 7 6 4 }
- { name: random-tall, generate: random 20 3 9 30 }
- { name: random-wide, generate: random 2 20 15 99 }
- { name: largest-low, generate: random 20 20 100 6 }
- { name: largest-high, generate: random 20 20 100 99 }
