title: { en: Snow Plow, ko: 제설차 }
position: 203
difficulty: easy
points: 100
tags: [simulation, grid]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 50 }
    - { name: m, type: int, min: 1, max: 50, sameLine: true }
    - { name: power, type: int, min: 1, max: 1000, sameLine: true }
    - { name: r, type: int, min: 1, max: n }
    - { name: c, type: int, min: 1, max: m, sameLine: true }
    - { name: snow, type: 'int[][]', size: [n, m], min: 0, max: 100 }
    - { name: commands, type: string, length: { min: 1, max: 2000 }, alphabet: UDLR }
comparison: { rule: tokens }
hints:
  exact-power:
    en: This refuses a cell with exactly P units of snow, which the plow is strong enough to push.
    ko: 눈이 정확히 P만큼 쌓인 칸에 들어가지 않습니다. P까지는 밀 수 있습니다.
  snow-replaced:
    en: This replaces the snow of the cell ahead with the pushed snow, when the two should be added.
    ko: 밀어낸 눈을 앞 칸의 눈에 더하지 않고 덮어씁니다.
  snow-left-behind:
    en: This does not empty the cell that the plow enters, so the same snow can be pushed twice.
    ko: 들어간 칸의 눈을 0으로 만들지 않아서 같은 눈을 또 밀게 됩니다.
