title: { en: Product of the Others, ko: 나를 뺀 나머지의 곱 }
origin: classic
position: 104
difficulty: medium
points: 200
tags: [prefix-sums, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: productExceptSelf, returns: 'int[]' }
input:
  parameters:
    - { name: nums, type: 'int[]', size: [{ min: 2, max: 100000 }], min: -30, max: 30 }
comparison: { rule: values }
hints:
  zero-gets-zero:
    en: This answers 0 at the position of a lone zero, where the product of the others does not include that zero.
    ko: 0이 하나뿐일 때 그 자리의 답도 0으로 내고 있습니다. 그 자리에서는 0을 뺀 나머지를 곱해야 합니다.
  second-zero:
    en: At a zero this multiplies only the non-zero elements, and overlooks that another zero may be among the others.
    ko: 0인 자리에서 0이 아닌 원소만 곱하고 있어서, 나머지 중에 0이 또 있는 경우를 놓칩니다.
  skips-equal-values:
    en: This leaves out every element with the same value, but only the one at that position should be left out.
    ko: 값이 같은 원소를 모두 빼고 곱합니다. 그 위치의 원소 하나만 빼야 합니다.
  first-left-out:
    en: This never multiplies the first answer by the elements to its right, so it stays 1.
    ko: 첫 번째 답에 오른쪽 원소들을 곱하지 않아서 값이 1로 남습니다.
