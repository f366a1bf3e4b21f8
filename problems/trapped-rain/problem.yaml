title: { en: After the Rain, ko: 비가 그친 뒤 }
origin: classic
position: 107
difficulty: hard
points: 300
tags: [two-pointers, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: trap, returns: int }
input:
  parameters:
    - { name: height, type: 'int[]', size: [{ min: 1, max: 100000 }], min: 0, max: 100000 }
comparison: { rule: values }
hints:
  nearest-peaks:
    en: This fills each dip only up to its nearest peaks, but taller columns farther out can put those peaks under water.
    ko: 가장 가까운 봉우리 높이까지만 물을 채웁니다. 더 바깥에 높은 기둥이 있으면 그 봉우리도 물에 잠깁니다.
  needs-a-taller-wall:
    en: This counts a pool only once a column at least as tall as its left wall comes, and so loses the water to the right of the last highest column.
    ko: 왼쪽 벽 이상으로 높은 기둥을 만나야만 물을 더해서, 마지막 최고 기둥의 오른쪽에 고인 물을 놓칩니다.
  negative-water:
    en: This adds a negative amount for a column that rises above the water, where it should add 0.
    ko: 수면보다 높은 기둥에서 음수를 더하고 있습니다. 그런 기둥 위에 고이는 물은 0입니다.
  left-wall-only:
    en: This fills up to the tallest column on the left, even where the water would run off to the right.
    ko: 왼쪽의 가장 높은 기둥만 보고 물을 채워서, 오른쪽으로 흘러 나갈 물까지 셉니다.
