- { name: sample-1, sample: true, input: "3 3\nT.G\nC#.\n...", expected: '10' }
- { name: sample-2, sample: true, input: "1 4\nTC.G", expected: '6' }
- { name: sample-3, sample: true, input: "2 4\nT.G.\nC##.", expected: '-1' }
- { name: one-push, input: "1 3\nGCT" }
- { name: one-pull-ends-at-home, input: "1 3\nCGT" }
- { name: no-room-to-pull, input: "1 3\nCTG" }
- { name: cart-walled-in, input: "2 3\nT#C\nG.#" }
- { name: rows-do-not-wrap, input: "2 3\n#GT\nC##" }
- { name: no-room-to-turn, input: "3 5\nC..T.\n##.##\n##G##" }
- { name: turns-at-a-crossing, input: "5 5\n##.##\n##.##\nC..T.\n##.##\n##G##" }
- { name: must-hitch-twice, input: "5 6\nTC...#\n##.#.#\n##...#\n##.###\n##G###" }
- { name: gate-in-a-corner, input: "4 9\nT.#######\n.C......#\n..####..#\n#######G#" }
- { name: random-5-by-6, generate: random 5 6 25 }
- { name: random-8-by-8, generate: random 8 8 30 }
- { name: random-tall, generate: random 15 4 15 }
- { name: largest-open, generate: random 15 15 0 }
- { name: largest-cluttered, generate: random 15 15 28 }
- name: largest-winding
  input: |
    15 15
    TC.............
    .############..
    ...............
    ..#############
    ...............
    #############..
    ...............
    ..#############
    ...............
    #############..
    ...............
    ..#############
    ...............
    #############..
    G..............
