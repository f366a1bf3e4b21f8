title: { en: Longest Increasing Subsequence, ko: 최장 증가 부분 수열 }
origin: classic
position: 140
difficulty: medium
points: 200
tags: [dynamic-programming, binary-search]
limits: { cpuMs: 2000, memoryMb: 256 }
call: { mode: function, name: lengthOfLIS, returns: int }
input:
  parameters:
    - { name: nums, type: 'int[]', size: [{ min: 1, max: 2500 }], min: -10000, max: 10000 }
comparison: { rule: values }
hints:
  allows-equal:
    en: This lets equal values follow each other, but each must be strictly greater than the one before.
    ko: 같은 값이 이어지는 것도 증가로 셉니다. 뒤의 값이 앞의 값보다 반드시 커야 합니다.
  neighbours-only:
    en: This measures only runs of neighbouring elements, but a subsequence may skip some.
    ko: 연속한 구간만 재고 있습니다. 부분 수열은 중간의 원소를 건너뛸 수 있습니다.
  ends-at-last:
    en: This returns the longest subsequence that ends with the last element, but the best one may end earlier.
    ko: 마지막 원소로 끝나는 부분 수열의 길이를 반환합니다. 가장 긴 것은 그보다 앞에서 끝날 수 있습니다.
  takes-every-rise:
    en: This takes every larger value that it meets, although skipping a large one can leave room for several smaller ones.
    ko: 더 큰 값을 만나면 무조건 고릅니다. 큰 값 하나를 건너뛰어야 작은 값 여러 개를 고를 수 있는 경우가 있습니다.
