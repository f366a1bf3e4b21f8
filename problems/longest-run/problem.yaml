title: { en: Longest Run of Numbers, ko: 가장 길게 이어지는 수 }
origin: classic
position: 103
difficulty: medium
points: 200
tags: [hashing, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: longestConsecutive, returns: int }
input:
  parameters:
    - name: nums
      type: 'int[]'
      size: [{ min: 0, max: 100000 }]
      min: -1000000000
      max: 1000000000
comparison: { rule: values }
hints:
  repeat-ends-run:
    en: This ends a run at a value that occurs twice, though a repeat leaves no gap.
    ko: 같은 값이 또 나오면 구간이 끊긴 것으로 처리합니다. 중복된 값이 있어도 구간은 이어집니다.
  repeat-counted:
    en: This counts every copy of a value, but each value adds only 1 to the length of its run.
    ko: 중복된 값을 나온 횟수만큼 세고 있습니다. 같은 값은 길이에 한 번만 들어갑니다.
  last-run-missed:
    en: This never counts the run with the greatest values, since no gap comes after it.
    ko: 값이 가장 큰 마지막 구간은 뒤에 끊기는 곳이 없어서 답에 반영되지 않습니다.
  sorted-as-text:
    en: This orders the numbers as text, so 10 comes before 9 and −1 before −2.
    ko: 수를 문자열 순서로 정렬해서 10이 9보다, −1이 −2보다 앞에 옵니다.
