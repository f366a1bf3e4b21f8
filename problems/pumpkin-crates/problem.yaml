title: { en: Pumpkin Crates, ko: 호박 담기 }
position: 16
difficulty: easy
points: 50
tags: [loops, input-output, simulation]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: capacity, type: int, min: 1, max: 1000 }
    - name: weights
      type: 'int[]'
      size: [{ min: 1, max: 1000 }]
      min: 1
      max: capacity
      sentinel: '0'
comparison: { rule: tokens, caseSensitive: true }
hints:
  exact-fit-refused:
    en: This opens a new crate for a pumpkin that would fill the current one exactly.
    ko: 넣으면 한도에 딱 맞는 호박인데도 새 상자를 꺼냅니다.
  pumpkin-lost:
    en: This treats a new crate as empty, and forgets the pumpkin for which it was opened.
    ko: 새 상자의 무게를 0으로 두어서, 그 상자에 처음 넣은 호박을 빠뜨립니다.
  total-divided:
    en: This divides the total weight by the capacity, as if a pumpkin could be split between two crates.
    ko: 호박을 쪼개 담을 수 있는 것처럼 전체 무게를 한도로 나누고 있습니다.
  last-crate-missed:
    en: This counts only the crates that were sent away, and misses the one still open at the end.
    ko: 닫아서 보낸 상자만 세고, 마지막에 열려 있는 상자를 빠뜨립니다.
