title: { en: Elevator Trip, ko: 엘리베이터의 하루 }
position: 15
difficulty: easy
points: 50
tags: [array, loops]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 1000 }
    - { name: floors, type: 'int[]', size: [n], min: -20, max: 200 }
comparison: { rule: tokens, caseSensitive: true }
hints:
  downward-subtracted:
    en: This lets the way down cancel the way up, so it gives the last floor and not the distance.
    ko: 내려간 거리가 올라간 거리와 상쇄되어, 움직인 거리가 아니라 마지막 층이 나옵니다.
  first-move-missed:
    en: This leaves out the first move, from floor 0 to the first stop.
    ko: 0층에서 첫 번째 목적지까지 가는 거리를 빠뜨렸습니다.
  always-from-ground:
    en: This measures every move from floor 0, and not from the floor where the elevator last stopped.
    ko: 직전에 멈춘 층이 아니라 매번 0층에서부터 거리를 재고 있습니다.
  last-stop-missed:
    en: This ends its loop one stop too early, and leaves out the last move.
    ko: 반복이 한 번 일찍 끝나서 마지막 이동을 빠뜨립니다.
