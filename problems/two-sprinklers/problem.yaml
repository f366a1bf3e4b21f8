title: { en: Two Sprinklers, ko: 스프링클러 두 대 }
position: 204
difficulty: easy
points: 100
tags: [brute-force, grid]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 10 }
    - { name: m, type: int, min: 2, max: 10, sameLine: true }
    - { name: d, type: int, min: 0, max: 10, sameLine: true }
    - { name: crops, type: 'int[][]', size: [n, m], min: 0, max: 99 }
comparison: { rule: tokens }
hints:
  starts-at-zero:
    en: This never answers below 0, but both sprinklers must be placed even when every choice makes a loss.
    ko: 답이 0 아래로 내려가지 않습니다. 어떻게 놓아도 손해인 경우에도 두 대를 모두 설치해야 합니다.
  best-one-first:
    en: This fixes the first sprinkler where it does best alone, and the best pair need not include that cell.
    ko: 한 대만 놓을 때 가장 좋은 칸에 첫 스프링클러를 고정합니다. 최선의 쌍에는 그 칸이 없을 수도 있습니다.
  square-reach:
    en: This waters a square around each sprinkler, but the row and column differences together must be at most D.
    ko: 스프링클러 주변을 정사각형으로 적시고 있습니다. 행의 차와 열의 차를 더한 값이 D 이하여야 합니다.
