title: { en: Anagram Groups, ko: 애너그램 묶기 }
origin: classic
position: 102
difficulty: medium
points: 200
tags: [hashing, string, sorting]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: groupAnagrams, returns: 'string[][]' }
input:
  parameters:
    - name: strs
      type: 'string[]'
      size: [{ min: 1, max: 10000 }]
      length: { min: 0, max: 100 }
      alphabet: abcdefghijklmnopqrstuvwxyz
comparison: { rule: values, anyOrder: true, anyOrderWithin: true }
hints:
  letter-set:
    en: This compares which letters two words use, but not how many times they use each.
    ko: 어떤 글자가 쓰였는지만 비교하고, 글자마다 몇 번 쓰였는지는 비교하지 않습니다.
  code-sum:
    en: This groups words by the sum of their letters' codes, which different letters can share, as "ad" and "bc" do.
    ko: 문자 코드의 합으로 단어를 묶고 있는데, "ad"와 "bc"처럼 글자가 달라도 합은 같을 수 있습니다.
  drops-repeats:
    en: This keeps one copy of a word that is given several times, but its group must have every copy.
    ko: 여러 번 주어진 단어를 하나만 남기고 있습니다. 주어진 횟수만큼 그룹에 넣어야 합니다.
  drops-empty:
    en: This leaves out empty strings, which form a group like any other word.
    ko: 빈 문자열을 빠뜨리고 있습니다. 빈 문자열도 다른 단어처럼 그룹을 이룹니다.
