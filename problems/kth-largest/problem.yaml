title: { en: K-th Largest, ko: k번째로 큰 수 }
origin: classic
position: 131
difficulty: medium
points: 200
tags: [heap, sorting, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: findKthLargest, returns: int }
input:
  sizes: { count: { min: 1, max: 200000 } }
  parameters:
    - { name: nums, type: 'int[]', size: [count], min: -10000, max: 10000 }
    - { name: k, type: int, min: 1, max: count }
comparison: { rule: values }
hints:
  repeats-count-once:
    en: This counts equal values only once, but each of them takes a place of its own.
    ko: 같은 값을 한 번만 세고 있지만, 중복된 값도 각각 한 자리씩 차지합니다.
  from-the-smallest:
    en: This finds the k-th smallest value, and not the k-th largest.
    ko: k번째로 큰 수가 아니라 k번째로 작은 수를 찾고 있습니다.
  sorted-as-text:
    en: This orders the values as text, where 9 is greater than 10, and not as numbers.
    ko: 값을 수가 아닌 문자열로 비교해서, 9를 10보다 크다고 판단합니다.
  starts-from-zero:
    en: This never answers less than 0, as happens when the best values so far start at 0, but the answer can be negative.
    ko: 초깃값을 0으로 두었을 때처럼 0보다 작은 답을 내지 못하는데, 답은 음수일 수도 있습니다.
