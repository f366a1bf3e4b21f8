- name: sample-1
  sample: true
  input: '["stone","loop","notes","pool","tones","pole"]'
  expected: '[["stone","notes","tones"],["loop","pool"],["pole"]]'
- name: sample-2
  sample: true
  input: '["noon","no","on","no"]'
  expected: '[["noon"],["no","on","no"]]'
- { name: sample-3, sample: true, input: '["","k",""]', expected: '[["",""],["k"]]' }
- { name: one-word, input: '["z"]' }
- { name: only-empty, input: '[""]' }
- { name: one-group, input: '["arc","car","rac","cra","acr"]' }
- { name: equal-code-sums, input: '["ad","bc","da","ace","bbe","ccc"]' }
- { name: same-letters-other-counts, input: '["aaz","azz","zaz","az","aazz"]' }
- { name: doubled-letters, input: '["mm","pp","","mmq","qpp"]' }
- { name: two-digit-counts, input: '["xyyyyyyyyyyyy","xxxxxxxxxxxyy","yyyyyyxyyyyyy"]' }
- { name: counts-that-carry, input: '["a","bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","bbbbbbbbbb","b"]' }
- { name: long-shared-prefix, generate: prefixed 30 }
- { name: random-60, generate: random 60 }
- { name: close-2000, generate: close 2000 }
- { name: random-5000, generate: random 5000 }
- { name: largest, generate: longest 10000 }
