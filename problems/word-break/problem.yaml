title: { en: Lost Spaces, ko: 사라진 띄어쓰기 }
origin: classic
position: 141
difficulty: medium
points: 200
tags: [dynamic-programming, string]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: wordBreak, returns: bool }
input:
  parameters:
    - { name: s, type: string, length: { min: 1, max: 300 }, alphabet: abcdefghijklmnopqrstuvwxyz }
    - name: wordDict
      type: 'string[]'
      size: [{ min: 1, max: 1000 }]
      length: { min: 1, max: 20 }
      alphabet: abcdefghijklmnopqrstuvwxyz
      distinct: true
comparison: { rule: values }
hints:
  shortest-first:
    en: This cuts as soon as it has read a word and never reconsiders, although a longer word may be the right one.
    ko: 단어가 완성되자마자 끊고 다시 생각하지 않습니다. 더 긴 단어로 끊어야 할 때도 있습니다.
  longest-first:
    en: This always cuts off the longest word that fits, although that may leave a remainder that cannot be split.
    ko: 언제나 가장 긴 단어로 끊습니다. 그러면 남은 부분을 나눌 수 없게 되기도 합니다.
  dictionary-order:
    en: This finds only splits whose words come in the dictionary's order, as when the loop over the words is the outer one.
    ko: 단어가 사전에 적힌 순서대로 나오는 경우만 찾습니다. 단어를 도는 반복문이 바깥에 있으면 이렇게 됩니다.
  deletes-words:
    en: This deletes words from anywhere in the text, which can break up a word that is needed or join letters that were apart.
    ko: 문자열 아무 곳에서나 단어를 지웁니다. 필요한 단어가 깨지거나, 떨어져 있던 글자가 붙어 버릴 수 있습니다.
