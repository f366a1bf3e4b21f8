- name: sample-1
  sample: true
  input: |-
    ["Trie","insert","search","startsWith","insert","search","search","startsWith"]
    [[],["stone"],["sto"],["sto"],["stop"],["stop"],["stone"],["top"]]
  expected: '[null,null,false,true,null,true,true,false]'
- name: sample-2
  sample: true
  input: |-
    ["Trie","startsWith","insert","insert","startsWith","search","search"]
    [[],["n"],["net"],["net"],["net"],["nets"],["net"]]
  expected: '[null,false,null,null,true,false,true]'
- name: empty-dictionary
  input: |-
    ["Trie","search"]
    [[],["a"]]
- name: one-letter
  input: |-
    ["Trie","insert","search","startsWith","search","startsWith"]
    [[],["z"],["z"],["z"],["a"],["zz"]]
- name: shorter-word-later
  input: |-
    ["Trie","insert","search","insert","search","search","search"]
    [[],["carpet"],["car"],["car"],["car"],["carpet"],["carp"]]
- name: longer-word-later
  input: |-
    ["Trie","insert","insert","search","search","startsWith","startsWith"]
    [[],["in"],["inner"],["in"],["inn"],["inn"],["inners"]]
- name: questions-add-nothing
  input: |-
    ["Trie","search","startsWith","startsWith","search","startsWith"]
    [[],["owl"],["ow"],["ow"],["owl"],["o"]]
- name: same-letters-elsewhere
  input: |-
    ["Trie","insert","insert","search","startsWith","startsWith","search"]
    [[],["ab"],["cd"],["ad"],["cb"],["b"],["ba"]]
- name: names-of-built-ins
  input: |-
    ["Trie","search","startsWith","insert","search","insert","search"]
    [[],["constructor"],["length"],["constructor"],["constructor"],["end"],["e"]]
- name: every-letter
  input: |-
    ["Trie","insert","insert","search","startsWith","search"]
    [[],["abcdefghijklmnopqrstuvwxyz"],["zyxwvutsrqponmlkjihgfedcba"],["abcdefghijklmnopqrstuvwxyz"],["zyxwvutsrqponmlkjihgfedcb"],["abcdefghijklmnopqrstuvwxya"]]
- { name: two-letters-200, generate: binary 200 6 }
- { name: random-2000, generate: random 2000 10 }
- { name: longest-words, generate: random 80 2000 }
- { name: most-calls, generate: misses 100000 }
