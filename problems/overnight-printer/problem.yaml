title: { en: The Overnight Printer, ko: 밤새 도는 3D 프린터 }
position: 217
difficulty: medium
points: 200
tags: [dynamic-programming]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: N, type: int, min: 1, max: 100 }
    - { name: T, type: int, min: 1, max: 5000, sameLine: true }
    - { name: C, type: int, min: 0, max: 100, sameLine: true }
    - name: orders
      type: 'int[][]'
      size: [N, 4]
      columns:
        - { name: a, min: 1, max: 5000 }
        - { name: p, min: 1, max: 1000000 }
        - { name: b, min: a, max: 5000 }
        - { name: q, min: p, max: 1000000 }
comparison: { rule: tokens }
hints:
  both-qualities:
    en: This can print the same order twice, once as a draft and once in fine quality.
    ko: 한 주문을 보통 품질과 고급 품질로 한 번씩, 두 번 출력할 수 있게 되어 있습니다.
  cleans-after-the-last:
    en: This charges a cleaning for every print, but k prints need only k − 1 cleanings.
    ko: 출력할 때마다 청소 시간을 더합니다. k개를 출력할 때 청소는 k − 1번이면 됩니다.
  repeats-orders:
    en: This can print one order any number of times, as when the table is updated from short times to long.
    ko: 같은 주문을 몇 번이고 출력할 수 있게 되어 있습니다. 표를 짧은 시간부터 갱신하면 이렇게 됩니다.
  best-rate-first:
    en: This takes the prints that pay most for each minute first, which can leave time unused that another choice would fill.
    ko: 1분당 수입이 높은 것부터 고릅니다. 다르게 골랐다면 쓸 수 있었을 시간이 자투리로 남기도 합니다.
