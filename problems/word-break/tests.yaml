- name: sample-1
  sample: true
  input: "\"sunsetsun\"\n[\"suns\",\"sun\",\"set\"]"
  expected: 'true'
- name: sample-2
  sample: true
  input: "\"rainbows\"\n[\"rain\",\"bow\",\"rainbow\"]"
  expected: 'false'
- name: sample-3
  sample: true
  input: "\"notebook\"\n[\"no\",\"note\",\"book\",\"pen\"]"
  expected: 'true'
- { name: one-letter, input: "\"q\"\n[\"q\"]" }
- { name: another-letter, input: "\"q\"\n[\"x\"]" }
- { name: word-longer-than-the-text, input: "\"jam\"\n[\"jams\"]" }
- { name: first-letter-left-over, input: "\"swing\"\n[\"wing\"]" }
- { name: words-overlap, input: "\"vexed\"\n[\"vex\",\"xed\"]" }
- { name: word-inside-a-word, input: "\"fuupn\"\n[\"up\",\"fun\"]" }
- { name: neither-shortest-nor-longest, input: "\"kkkkkkkkkkk\"\n[\"kkkkkkk\",\"kkk\",\"kkkkk\"]" }
- { name: odd-length-even-words, input: "\"wwwwwwwww\"\n[\"ww\",\"wwww\"]" }
- name: longest-word
  input: "\"abcdefghijklmnopqrstuvwxyz\"\n[\"uvwxyz\",\"abcdefghijklmnopqrst\"]"
- { name: random-25, generate: random 25 }
- { name: planted-two-letters, generate: planted 60 8 5 2 }
- { name: largest-planted, generate: planted 300 1000 20 26 }
- { name: largest-three-letters, generate: planted 300 1000 20 3 }
- { name: largest-blocked, generate: blocked 300 }
