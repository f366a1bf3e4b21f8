title: { en: The Luggage Tug, ko: 수하물 견인차 }
position: 214
difficulty: hard
points: 300
tags: [bfs, grid, simulation]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 15 }
    - { name: m, type: int, min: 3, max: 15, sameLine: true }
    - { name: hall, type: 'string[]', size: [n], length: m, alphabet: '.#TCG' }
comparison: { rule: tokens }
hints:
  only-pulls:
    en: This only ever pulls the cart, but a hitched tug can also push it.
    ko: 카트를 끌기만 합니다. 연결된 견인차는 카트를 밀 수도 있습니다.
  drives-through-the-cart:
    en: This lets the unhitched tug drive through the cart, which blocks the way like a wall.
    ko: 연결하지 않은 견인차가 카트를 통과합니다. 카트가 있는 칸에는 들어갈 수 없습니다.
  hitching-is-free:
    en: This counts only the moves, and hitching and unhitching each take a second too.
    ko: 이동 횟수만 세고 있습니다. 연결과 분리에도 1초씩 걸립니다.
