title: { en: Waiting for Approval, ko: 결재 대기 }
position: 211
difficulty: medium
points: 200
tags: [topological-sort, graph]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 100000 }
    - { name: m, type: int, min: 0, max: 100000, sameLine: true }
    - { name: periods, type: 'int[]', size: [n], min: 1, max: 10000 }
    - name: rules
      type: 'int[][]'
      size: [m, 2]
      graph: { nodes: n, from: 1, directed: true, simple: true }
comparison: { rule: tokens }
hints:
  same-day:
    en: This lets a committee approve on the same day as one that it waits for, and it must be a later day.
    ko: 앞선 위원회가 승인한 당일에도 승인할 수 있게 하고 있습니다. 다음 날부터 가능합니다.
  last-one-counts:
    en: This goes by the prerequisite that it handles last, which need not be the one that approves last.
    ko: 마지막으로 처리한 선행 위원회의 날짜만 봅니다. 그 위원회가 가장 늦게 승인한다는 보장은 없습니다.
  one-is-enough:
    en: This gives a committee its day as soon as one prerequisite is met, when it must wait for all of them.
    ko: 선행 위원회 중 하나만 승인해도 날짜를 확정합니다. 모두 승인할 때까지 기다려야 합니다.
