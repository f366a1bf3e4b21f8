title: { en: Triples That Cancel, ko: 합이 0인 세 수 }
origin: classic
position: 105
difficulty: medium
points: 200
tags: [two-pointers, sorting]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: threeSum, returns: 'int[][]' }
input:
  parameters:
    - { name: nums, type: 'int[]', size: [{ min: 3, max: 3000 }], min: -100000, max: 100000 }
comparison: { rule: values, anyOrder: true, anyOrderWithin: true }
hints:
  repeated-triples:
    en: This lists the same three values again when they can be taken from other positions.
    ko: 값이 같은 조합을 위치가 다르다는 이유로 여러 번 넣고 있습니다.
  values-used-once:
    en: This misses triples that have equal values, which are allowed when the array has enough copies.
    ko: 같은 값이 들어가는 조합을 놓칩니다. 배열에 그만큼 들어 있다면 같은 값을 여러 번 골라도 됩니다.
  element-reused:
    en: This can use a value more times than the array has it.
    ko: 어떤 값을 배열에 들어 있는 개수보다 많이 쓰고 있습니다.
  first-pair-only:
    en: This finds only one triple for each least value, though several may share it.
    ko: 가장 작은 수 하나마다 조합을 하나만 찾습니다. 가장 작은 수가 같은 조합이 여러 개일 수 있습니다.
