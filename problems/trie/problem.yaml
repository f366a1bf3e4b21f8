title: { en: Words and Prefixes, ko: 접두사 사전 }
origin: classic
position: 130
difficulty: medium
points: 200
tags: [trie, design, string]
limits: { cpuMs: 1000, memoryMb: 256 }
call:
  mode: class
  name: Trie
  calls: { min: 1, max: 100000 }
  methods:
    - name: insert
      parameters:
        - name: word
          type: string
          length: { min: 1, max: 2000 }
          alphabet: abcdefghijklmnopqrstuvwxyz
    - name: search
      returns: bool
      parameters:
        - name: word
          type: string
          length: { min: 1, max: 2000 }
          alphabet: abcdefghijklmnopqrstuvwxyz
    - name: startsWith
      returns: bool
      parameters:
        - name: prefix
          type: string
          length: { min: 1, max: 2000 }
          alphabet: abcdefghijklmnopqrstuvwxyz
input:
  parameters: []
comparison: { rule: values }
hints:
  prefix-is-a-word:
    en: Here search also accepts the mere beginning of a word, though it was never inserted itself.
    ko: 넣은 적 없는 문자열이라도 어떤 단어의 앞부분이기만 하면 search가 true를 반환합니다.
  only-leaves-are-words:
    en: Here search misses an inserted word once a longer word begins with it.
    ko: 넣은 단어라도 그것으로 시작하는 더 긴 단어가 있으면 search가 찾지 못합니다.
  word-is-no-prefix:
    en: Here startsWith needs a longer word, but a word also starts with the whole of itself.
    ko: startsWith가 더 긴 단어만 찾고 있지만, 단어 전체도 그 단어의 접두사입니다.
  branch-overwritten:
    en: Inserting a word replaces the nodes that were there, and so loses earlier words with the same first letter.
    ko: 단어를 넣을 때 이미 있는 노드를 새로 덮어써서, 첫 글자가 같은 이전 단어가 사라집니다.
