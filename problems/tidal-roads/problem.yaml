title: { en: Roads at Low Tide, ko: 바닷길이 열리면 }
position: 212
difficulty: medium
points: 200
tags: [shortest-paths, graph, heap]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 2, max: 50000 }
    - { name: m, type: int, min: 1, max: 60000, sameLine: true }
    - { name: p, type: int, min: 2, max: 1000000000, sameLine: true }
    - name: roads
      type: 'int[][]'
      size: [m, 4]
      graph: { nodes: n, from: 1, simple: true }
      columns:
        - { name: a }
        - { name: b }
        - { name: w, min: 1, max: p - 1 }
        - { name: d, min: 1, max: p - 1 }
comparison: { rule: tokens }
hints:
  caught-by-the-tide:
    en: This checks only that a road is dry when you set out, but it must stay dry until you are across.
    ko: 출발할 때 길이 열려 있는지만 확인합니다. 다 건널 때까지 열려 있어야 합니다.
  too-long-to-cross:
    en: This waits for the next tide and then crosses, even on a road that is never dry for long enough.
    ko: 건너는 시간이 열려 있는 시간보다 긴 길도, 다음 물때를 기다리면 건널 수 있다고 봅니다.
  first-offer-is-final:
    en: This fixes an island’s time when it is first put in the queue, although a quicker way may be found later.
    ko: 섬을 큐에 처음 넣을 때 도착 시각을 확정합니다. 더 빠른 길을 나중에 찾을 수도 있습니다.
