title: { en: Alternate Shifts, ko: 격일 근무 }
position: 201
difficulty: easy
points: 100
tags: [prefix-sums, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 200000 }
    - { name: q, type: int, min: 1, max: 50000, sameLine: true }
    - { name: orders, type: 'int[]', size: [n], min: 0, max: 1000000000 }
    - name: plans
      type: 'int[][]'
      size: [q, 2]
      columns: [{ name: l, min: 1, max: n }, { name: r, min: l, max: n }]
comparison: { rule: tokens }
hints:
  odd-days-first:
    en: This always gives the odd days to the owner, but the owner starts on day l even when l is even.
    ko: 홀수 번째 날을 항상 사장에게 맡기고 있습니다. l이 짝수여도 l일에는 사장이 일합니다.
  first-day-lost:
    en: This leaves day l out of the totals, although a plan includes both of its ends.
    ko: l일의 주문이 합에서 빠집니다. 계획에는 첫날과 마지막 날이 모두 들어갑니다.
  overflow:
    en: This keeps totals in 32 bits, and a few busy days are enough to overflow them.
    ko: 합을 32비트 정수에 담고 있어서, 주문이 많은 날이 며칠만 있어도 오버플로가 납니다.
