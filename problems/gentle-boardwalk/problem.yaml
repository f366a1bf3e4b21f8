title: { en: A Gentler Boardwalk, ko: 완만한 산책로 }
position: 213
difficulty: hard
points: 300
tags: [binary-search, greedy]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 2, max: 30000 }
    - { name: budget, type: long, min: 0, max: 100000000000000, sameLine: true }
    - { name: heights, type: 'int[]', size: [n], min: 0, max: 1000000000 }
    - { name: kinds, type: string, length: n, alphabet: '.F' }
comparison: { rule: tokens }
hints:
  one-direction:
    en: This raises a section only for what is on its left, but a high section on its right can force it up too.
    ko: 왼쪽 구간만 보고 높이를 올립니다. 오른쪽의 높은 구간 때문에 올려야 할 수도 있습니다.
  fixed-ones-raised:
    en: This raises the sections marked F as well, and they must keep their heights.
    ko: F로 표시된 구간까지 높이고 있습니다. 이 구간의 높이는 바꿀 수 없습니다.
  never-level:
    en: This never tries a steepness of 0, although the budget may be enough to make the boardwalk level.
    ko: 경사가 0인 경우를 확인하지 않습니다. 예산이 충분하면 완전히 평평하게 만들 수도 있습니다.
