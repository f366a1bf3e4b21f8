title: { en: Two Sum, ko: 두 수의 합 }
origin: classic
position: 101
difficulty: easy
points: 100
tags: [hashing, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: twoSum, returns: 'int[]' }
input:
  parameters:
    - name: nums
      type: 'int[]'
      size: [{ min: 2, max: 200000 }]
      min: -1000000000
      max: 1000000000
    - { name: target, type: int, min: -1000000000, max: 1000000000 }
comparison: { rule: values, anyOrder: true }
hints:
  same-element:
    en: This can pair an element with itself when it is half of the target, but the two indices must differ.
    ko: target의 절반인 원소를 자기 자신과 짝짓고 있습니다. 두 인덱스는 서로 달라야 합니다.
  sorted-indices:
    en: These are positions in the sorted array, and the answer needs positions in the array as it was given.
    ko: 정렬한 뒤의 위치를 반환하고 있습니다. 처음 주어진 배열에서의 위치가 필요합니다.
  equal-values:
    en: This never pairs two equal values, though they may be the answer when they are at different positions.
    ko: 값이 같은 두 원소를 짝으로 보지 않습니다. 위치만 다르면 값이 같아도 답이 됩니다.
  skips-large-values:
    en: This passes over values above the target, but a negative partner can bring the sum back down.
    ko: target보다 큰 원소를 건너뛰고 있습니다. 음수와 더하면 그런 원소도 답이 될 수 있습니다.
  index-zero:
    en: This takes a stored index of 0 for “not found”, so it misses a pair that includes the first element.
    ko: 저장해 둔 인덱스 0을 ‘없음’으로 여겨서, 첫 원소가 들어가는 쌍을 놓칩니다.
