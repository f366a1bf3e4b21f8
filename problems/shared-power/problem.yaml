title: { en: Shared Power, ko: 전기 나눠 쓰기 }
position: 209
difficulty: medium
points: 200
tags: [union-find, graph]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 2, max: 100000 }
    - { name: m, type: int, min: 1, max: 100000, sameLine: true }
    - { name: balances, type: 'int[]', size: [n], min: -10000, max: 10000 }
    - { name: cables, type: 'int[][]', size: [m, 2], graph: { nodes: n, from: 1, simple: true } }
comparison: { rule: tokens }
hints:
  merged-with-itself:
    en: This merges a network with itself when a cable closes a loop, and so counts its houses twice.
    ko: 이미 같은 전력망인 두 집을 이을 때도 합치기를 해서, 그 전력망을 두 번 셉니다.
  zero-is-dark:
    en: This leaves a network dark when its balances add up to exactly 0, which is enough.
    ko: 여유 전력의 합이 정확히 0인 전력망을 정전으로 처리합니다. 0이면 불이 켜집니다.
  never-goes-dark:
    en: This never takes a house off the count, but a lit network can go dark when it joins one that is short of power.
    ko: 한 번 불이 켜진 집을 계속 세고 있습니다. 전력이 모자란 전력망과 이어지면 다시 꺼질 수 있습니다.
