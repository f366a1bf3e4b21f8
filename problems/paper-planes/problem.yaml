title: { en: Paper Plane Contest, ko: 종이비행기 대회 }
position: 202
difficulty: easy
points: 100
tags: [sorting]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 10000 }
    - { name: flights, type: 'int[][]', size: [n, 3], min: 0, max: 10000 }
comparison: { rule: tokens }
hints:
  no-shared-places:
    en: This gives every plane a place of its own, even when both score and spread are equal.
    ko: 기록과 편차가 모두 같은 비행기에도 서로 다른 등수를 매깁니다.
  no-places-skipped:
    en: This skips no places after a tie, but two planes in first place must be followed by third.
    ko: 공동 순위 뒤에서 등수를 건너뛰지 않습니다. 1등이 둘이면 그다음은 3등입니다.
  sorted-as-text:
    en: This orders a plane’s distances as text, so 100 comes before 20.
    ko: 비행 거리를 문자열로 정렬해서 100이 20보다 앞에 옵니다.
  spread-ignored:
    en: This ranks by score alone, although the smaller spread wins between equal scores.
    ko: 기록만으로 등수를 매깁니다. 기록이 같으면 편차가 작은 쪽이 앞서야 합니다.
