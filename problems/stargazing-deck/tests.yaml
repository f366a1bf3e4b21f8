- {
    name: sample-1,
    sample: true,
    input: "4 6 2 2 1\n129*99\n340911\n215132\n803142",
    expected: 11 3 1,
  }
- { name: sample-2, sample: true, input: "2 2 1 1 1\n*9\n99", expected: '-1' }
- { name: sample-3, sample: true, input: "1 3 1 2 5\n000", expected: 0 1 1 }
- { name: only-a-lamp, input: "1 1 1 1 0\n*" }
- { name: whole-park, input: "2 3 2 3 700\n987\n123" }
- { name: lamp-lights-only-itself, input: "2 4 1 2 0\n9*91\n1*89" }
- { name: just-out-of-the-light, input: "5 5 1 1 1\n12131\n49995\n19*96\n19991\n17118" }
- { name: light-from-below, input: "6 1 2 1 2\n1\n2\n9\n9\n9\n*" }
- { name: light-from-the-left, input: "1 7 1 2 2\n*995421" }
- { name: row-before-column, input: "3 3 1 1 0\n117\n711\n171" }
- { name: must-not-hang-over, input: "3 3 2 2 0\n111\n1*1\n119" }
- { name: random-wide, generate: random 9 30 2 5 1 6 }
- { name: random-tall, generate: random 60 25 6 2 3 12 }
- { name: largest-big-deck, generate: random 700 700 350 350 4 0 }
- { name: largest-scattered-lamps, generate: random 700 700 11 17 9 900 }
- { name: largest-bright-street, generate: street 700 170 }
