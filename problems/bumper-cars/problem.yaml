title: { en: Bumper Cars, ko: 범퍼카 }
position: 206
difficulty: medium
points: 200
tags: [simulation, grid]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 20 }
    - { name: m, type: int, min: 1, max: 20, sameLine: true }
    - { name: t, type: int, min: 1, max: 300, sameLine: true }
    - { name: rink, type: 'string[]', size: [n], length: m, alphabet: '.#URDL' }
comparison: { rule: tokens, caseSensitive: true }
hints:
  one-at-a-time:
    en: This moves the cars one after another, so a car reacts to moves that were made in the same second.
    ko: 차를 한 대씩 차례로 움직여서, 같은 1초 동안 먼저 움직인 차가 다음 차에 영향을 줍니다.
  first-car-wins:
    en: This lets one car into a cell that several are facing, when all of them should turn around.
    ko: 여러 대가 같은 칸을 향할 때 한 대를 들여보냅니다. 모두 뒤로 돌아야 합니다.
  turns-left:
    en: This turns a car counterclockwise at a pillar or the edge, and the turn must be clockwise.
    ko: 기둥이나 가장자리 앞에서 반시계 방향으로 돕니다. 시계 방향으로 돌아야 합니다.
