title: { en: The Unhurried Goat, ko: 느긋한 염소 }
origin: classic
position: 117
difficulty: medium
points: 200
tags: [binary-search, math]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: minEatingSpeed, returns: int }
input:
  sizes: { n: { min: 1, max: 10000 } }
  parameters:
    - { name: piles, type: 'int[]', size: [n], min: 1, max: 1000000000 }
    - { name: h, type: int, min: n, max: 1000000000 }
comparison: { rule: values }
hints:
  one-big-pile:
    en: This divides all the hay by the hours, as if the goat could go on to another pile within the same hour.
    ko: 전체 양을 시간으로 나누고 있습니다. 한 더미를 다 먹어도 그 시간에는 다른 더미를 먹지 못합니다.
  rounds-down:
    en: This rounds each pile's time down, but a last small portion takes a whole hour too.
    ko: 더미마다 걸리는 시간을 내림하고 있습니다. 조금 남은 양을 먹는 데도 한 시간이 걸립니다.
  always-one-more:
    en: This adds an hour for the remainder even when the speed divides the pile exactly.
    ko: 더미의 양이 속도로 나누어떨어질 때도 한 시간을 더하고 있습니다.
  stops-at-exact-hours:
    en: This stops at any speed that takes exactly h hours, though a slower one may take just as long.
    ko: 정확히 h시간이 걸리는 속도를 찾자마자 멈춥니다. 더 느린 속도로도 같은 시간이 걸릴 수 있습니다.
