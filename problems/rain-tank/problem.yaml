title: { en: The Rain Tank, ko: 빗물 탱크 }
position: 208
difficulty: medium
points: 200
tags: [binary-search, simulation]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 50000 }
    - { name: k, type: int, min: 0, max: n, sameLine: true }
    - name: days
      type: 'int[][]'
      size: [n, 2]
      columns: [{ name: rain, min: 0, max: 1000000000 }, { name: use, min: 1, max: 1000000000 }]
comparison: { rule: tokens }
hints:
  never-overflows:
    en: This keeps all the rain, although whatever does not fit in the tank is lost.
    ko: 빗물을 전부 모으고 있습니다. 탱크의 용량을 넘는 물은 버려집니다.
  smaller-than-one-day:
    en: This accepts a tank that holds less than one day’s use, which is too small even when the truck comes.
    ko: 하루 사용량보다 작은 탱크도 가능하다고 판단합니다. 그런 탱크는 급수차가 와도 모자랍니다.
  upper-bound-too-low:
    en: This never tries a capacity above 1,000,000,000, but a tank may have to hold the water of many days.
    ko: 용량을 10억까지만 탐색합니다. 여러 날의 물을 담아야 하면 답이 그보다 커집니다.
