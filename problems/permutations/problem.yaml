title: { en: Every Order, ko: 모든 순열 }
origin: classic
position: 134
difficulty: medium
points: 200
tags: [backtracking, recursion]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: permute, returns: 'int[][]' }
input:
  parameters:
    - { name: nums, type: 'int[]', size: [{ min: 1, max: 6 }], min: -10, max: 10, distinct: true }
comparison: { rule: values, anyOrder: true }
hints:
  shared-array:
    en: Every row of this answer is the original order, which happens when the array being rearranged is stored in place of a copy.
    ko: 답의 모든 행이 처음 순서 그대로입니다. 자리를 바꾸는 중인 배열을 복사하지 않고 담으면 이렇게 됩니다.
  no-swap-back:
    en: This does not undo a swap after the recursive call, so some orders come twice and others never.
    ko: 재귀 호출이 끝난 뒤 바꾼 자리를 되돌리지 않아서, 어떤 순열은 두 번 나오고 어떤 순열은 빠집니다.
  never-released:
    en: This finds only the first order, as when an element stays marked as used after it has been taken back.
    ko: 첫 순열 하나만 찾고 있습니다. 원소를 도로 뺀 뒤에도 사용 표시를 지우지 않으면 이렇게 됩니다.
  starts-unsorted:
    en: This lists only the given order and those after it in dictionary order, and misses all that come before it.
    ko: 주어진 순열과 사전순으로 그 뒤에 오는 순열만 나열해서, 앞에 오는 순열을 모두 놓칩니다.
