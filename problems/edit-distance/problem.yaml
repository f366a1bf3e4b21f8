title: { en: Edit Distance, ko: 편집 거리 }
origin: classic
position: 142
difficulty: hard
points: 300
tags: [dynamic-programming, string]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: minDistance, returns: int }
input:
  parameters:
    - name: word1
      type: string
      length: { min: 0, max: 500 }
      alphabet: abcdefghijklmnopqrstuvwxyz
    - name: word2
      type: string
      length: { min: 0, max: 500 }
      alphabet: abcdefghijklmnopqrstuvwxyz
comparison: { rule: values }
hints:
  no-replacing:
    en: This counts a changed letter as a deletion and an insertion, but replacing it is one edit.
    ko: 글자 하나를 바꾸는 일을 삭제와 삽입 두 번으로 셉니다. 교체는 한 번이면 됩니다.
  free-borders:
    en: This charges nothing once one of the words is used up, but each letter left in the other takes an edit.
    ko: 한쪽이 빈 문자열일 때의 비용을 0으로 두었습니다. 다른 쪽에 남은 글자 수만큼 편집해야 합니다.
  same-positions:
    en: This compares only letters at the same position, but an insertion or a deletion can shift the rest into place.
    ko: 같은 위치의 글자끼리만 비교합니다. 삽입이나 삭제로 뒤의 글자를 밀고 당겨 맞출 수 있습니다.
  longer-minus-common:
    en: This subtracts the longest common subsequence from the longer length, but lining up those letters can take extra edits.
    ko: 긴 쪽의 길이에서 최장 공통 부분 수열의 길이를 뺍니다. 공통 글자의 자리를 맞추는 데 편집이 더 들 수 있습니다.
