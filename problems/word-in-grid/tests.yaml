- name: sample-1
  sample: true
  input: |
    [["t","r","a"],["s","e","i"],["p","o","n"]]
    "train"
  expected: 'true'
- name: sample-2
  sample: true
  input: |
    [["t","r","a"],["s","e","i"],["p","o","n"]]
    "pop"
  expected: 'false'
- name: sample-3
  sample: true
  input: |
    [["t","r","a"],["s","e","i"],["p","o","n"]]
    "ten"
  expected: 'false'
- { name: one-cell, input: "[[\"Q\"]]\n\"Q\"" }
- { name: other-case, input: "[[\"q\"]]\n\"Q\"" }
- { name: later-start-leftwards, input: "[[\"a\",\"x\",\"b\",\"a\"]]\n\"abx\"" }
- { name: one-column-upwards, input: "[[\"c\"],[\"b\"],[\"a\"]]\n\"abc\"" }
- name: no-wrapping
  input: |
    [["a","x","b"],["b","x","x"],["x","x","x"],["x","x","c"],["c","x","b"]]
    "abc"
- name: round-a-square
  input: |
    [["a","b","x"],["d","c","a"]]
    "abcda"
- { name: longer-than-the-board, input: "[[\"m\",\"m\"],[\"m\",\"m\"]]\n\"mmmmm\"" }
- name: dead-end-downwards
  input: |
    [["S","a","a"],["a","a","a"],["E","x","x"]]
    "SaaaaaE"
- name: dead-end-rightwards
  input: |
    [["S","a","E"],["a","a","x"],["a","a","x"]]
    "SaaaaaE"
- name: start-is-needed-later
  input: |
    [["b","a","a"]]
    "aab"
- name: whole-board
  input: |
    [["a","b","c","d","e"],["l","m","n","o","f"],["k","j","i","h","g"]]
    "abcdefghijklmno"
- { name: random-4, generate: random 4 }
- { name: random-6, generate: random 6 }
- { name: planted-all-letters, generate: planted 15 52 }
- { name: planted-two-letters, generate: planted 15 2 }
- { name: many-dead-ends, generate: deadEnds 12 }
