title: { en: Waiting for a Warmer Day, ko: 더 따뜻한 날을 기다리며 }
origin: classic
position: 114
difficulty: medium
points: 200
tags: [stack, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: dailyTemperatures, returns: 'int[]' }
input:
  parameters:
    - { name: temperatures, type: 'int[]', size: [{ min: 1, max: 100000 }], min: 30, max: 100 }
comparison: { rule: values }
hints:
  equal-is-warmer:
    en: This ends the wait on a day with the same temperature, but the day must be strictly warmer.
    ko: 기온이 같은 날도 더 따뜻한 날로 칩니다. 기온이 더 높아야만 합니다.
  ends-one-wait:
    en: This lets a warm day end the wait of only one earlier day, though it may end several.
    ko: 따뜻한 날 하루가 앞선 날 하나의 답만 정하고 있습니다. 여러 날의 답이 한꺼번에 정해질 수 있습니다.
  day-not-wait:
    en: This gives the position of the warmer day, and not the number of days until it.
    ko: 며칠을 기다리는지가 아니라 더 따뜻한 날의 위치를 답으로 냅니다.
  waits-to-the-end:
    en: When no warmer day comes, this counts the days that are left, where the answer should be 0.
    ko: 더 따뜻한 날이 오지 않을 때 남은 날의 수를 답으로 냅니다. 이때의 답은 0입니다.
