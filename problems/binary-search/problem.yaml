title: { en: Binary Search, ko: 이분 탐색 }
origin: classic
position: 115
difficulty: easy
points: 100
tags: [binary-search, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: search, returns: int }
input:
  parameters:
    - name: nums
      type: 'int[]'
      size: [{ min: 1, max: 10000 }]
      min: -9999
      max: 9999
      order: ascending
      distinct: true
    - { name: target, type: int, min: -9999, max: 9999 }
comparison: { rule: values }
hints:
  last-candidate:
    en: This gives up when one candidate is left, without looking at it.
    ko: 후보가 하나 남았을 때 그 원소를 확인하지 않고 탐색을 끝냅니다.
  insertion-point:
    en: For a missing target this returns the place where it would belong, and not −1.
    ko: target이 없을 때 −1이 아니라 target이 들어갈 자리를 반환합니다.
  mixed-ends:
    en: This treats the right end as outside the range, yet moves it to one before the middle, and so drops an element unseen.
    ko: 오른쪽 끝을 범위에 포함하지 않으면서도 가운데보다 한 칸 앞으로 옮겨서, 확인하지 않은 원소 하나를 버립니다.
  first-unseen:
    en: This never looks at the first element, so it misses a target at position 0.
    ko: 첫 원소를 확인하지 않아서 0번 위치에 있는 target을 찾지 못합니다.
