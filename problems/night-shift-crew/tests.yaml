- name: sample-1
  sample: true
  input: "5 3\n7 4 5 3 9\n3 1 2 3\n2 1 2\n2 3 2\n1 3\n2 1 3"
  expected: '14'
- { name: sample-2, sample: true, input: "3 2\n1 1 1\n1 1\n2 1 2\n1 1", expected: '-1' }
- { name: sample-3, sample: true, input: "4 3\n2 2 2 2\n2 1 2\n2 2 1\n2 1 3\n2 3 1", expected: '8' }
- { name: one-worker, input: "1 1\n5\n1 1" }
- { name: one-machine, input: "4 1\n9 1 6 1000000\n1 1\n1 1\n1 1\n1 1" }
- { name: machine-without-licences, input: "3 3\n4 5 6\n2 1 3\n2 3 1\n1 1" }
- {
    name: two-with-every-licence,
    input: "2 8\n1000000 1000000\n8 1 2 3 4 5 6 7 8\n8 8 7 6 5 4 3 2 1",
  }
- { name: dearer-but-broader, input: "6 2\n3 3 3 3 5 5\n1 1\n1 1\n1 2\n1 2\n2 1 2\n2 2 1" }
- { name: more-workers-for-less, input: "6 2\n9 9 2 2 2 2\n2 1 2\n2 1 2\n1 1\n1 2\n1 1\n1 2" }
- { name: ring-of-three, input: "4 3\n10 11 12 25\n2 1 2\n2 2 3\n2 3 1\n3 1 2 3" }
- { name: random-10, generate: random 10 }
- { name: random-20, generate: random 20 6 5 }
- { name: highest-total, generate: specialists 16 1000000 }
- { name: broad-licences, generate: random 30 8 8 }
- { name: largest-random, generate: random 100 8 3 }
- { name: largest-specialists, generate: specialists 100 900000 }
- { name: largest-impossible, generate: oneShort 100 }
