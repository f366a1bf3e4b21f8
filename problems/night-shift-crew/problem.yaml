title: { en: The Night Shift, ko: 야간 근무조 }
position: 219
difficulty: medium
points: 200
tags: [bit-masks, dynamic-programming]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: N, type: int, min: 1, max: 100 }
    - { name: K, type: int, min: 1, max: 8, sameLine: true }
    - { name: wages, type: 'int[]', size: [N], min: 1, max: 1000000 }
    - name: licences
      type: 'int[][]'
      size: [N, { min: 1, max: 8 }]
      min: 1
      max: K
      each: { distinct: true }
      rowLengths: true
comparison: { rule: tokens }
hints:
  one-is-enough:
    en: This is satisfied with one licensed worker for each machine, but two different workers are needed.
    ko: 기계마다 자격자가 한 명만 있어도 된다고 봅니다. 서로 다른 두 명이 필요합니다.
  exactly-two:
    en: This never lets a machine have a third licensed worker, but more than two are allowed.
    ko: 한 기계의 자격자가 세 명 이상인 근무조를 제외합니다. 두 명을 넘어도 됩니다.
  same-worker-twice:
    en: This can pay one worker twice and count them as two, as when a table is updated in place from small states to large.
    ko: 한 사람에게 수당을 두 번 주고 두 명으로 셀 수 있습니다. 표 하나를 작은 상태부터 갱신하면 이렇게 됩니다.
  cheapest-for-each:
    en: This picks the two cheapest workers for each machine, although one dearer worker may cover several machines for less.
    ko: 기계마다 수당이 가장 적은 두 명을 뽑습니다. 비싸더라도 여러 기계를 맡는 한 명이 더 나을 수 있습니다.
