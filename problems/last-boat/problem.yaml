title: { en: The Last Boat, ko: 마지막 구조선 }
position: 215
difficulty: hard
points: 300
tags: [shortest-paths, graph, heap]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 2, max: 30000 }
    - { name: m, type: int, min: n - 1, max: 36000, sameLine: true }
    - { name: k, type: int, min: 1, max: n - 1, sameLine: true }
    - { name: breaches, type: 'int[]', size: [k], min: 1, max: n - 1, distinct: true }
    - name: streets
      type: 'int[][]'
      size: [m, 4]
      graph: { nodes: n, from: 1, simple: true, connected: true }
      columns:
        - { name: a }
        - { name: b }
        - { name: walk, min: 1, max: 99 }
        - { name: flow, min: 1, max: 99 }
comparison: { rule: tokens }
hints:
  arrives-with-the-water:
    en: This lets someone be at a junction at the very minute that it floods, which is already too late.
    ko: 교차로가 잠기는 바로 그 시각에도 머물 수 있다고 봅니다. 잠기기 전이어야 합니다.
  only-the-ends:
    en: This checks the water only at the start and at the pier, but the junctions on the way flood too.
    ko: 출발지와 선착장이 잠기는 시각만 확인합니다. 도중에 지나는 교차로도 잠깁니다.
  water-at-walking-speed:
    en: This spreads the water by the walking times, and each street has a separate time for the water.
    ko: 물이 퍼지는 시간을 걷는 시간으로 계산합니다. 길마다 물이 흐르는 시간은 따로 주어집니다.
