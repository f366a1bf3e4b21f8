title: { en: Every Subset, ko: 모든 부분집합 }
origin: classic
position: 133
difficulty: medium
points: 200
tags: [backtracking, recursion, bit-masks]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: subsets, returns: 'int[][]' }
input:
  parameters:
    - { name: nums, type: 'int[]', size: [{ min: 1, max: 10 }], min: -10, max: 10, distinct: true }
comparison: { rule: values, anyOrder: true, anyOrderWithin: true }
hints:
  shared-array:
    en: Every subset in this answer is empty, which happens when the working array itself is stored in place of a copy.
    ko: 답에 담긴 부분집합이 모두 비어 있습니다. 작업 중인 배열을 복사하지 않고 그대로 담으면 이렇게 됩니다.
  neighbours-only:
    en: This takes only elements that stand next to each other, but a subset may skip some.
    ko: 이웃한 원소끼리만 묶고 있습니다. 중간의 원소를 건너뛴 부분집합도 필요합니다.
  no-empty-set:
    en: This leaves out the empty subset.
    ko: 공집합이 빠져 있습니다.
  wrong-next-start:
    en: This goes on from one past the previous start, not from one past the element just chosen, so elements and subsets repeat.
    ko: 방금 고른 원소의 다음이 아니라 이전 시작 위치의 다음부터 고르기 때문에, 원소와 부분집합이 중복됩니다.
