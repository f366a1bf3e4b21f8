title: { en: Highest in Every Stretch, ko: 구간마다 최댓값 }
origin: classic
position: 110
difficulty: hard
points: 300
tags: [sliding-window, queue]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: maxSlidingWindow, returns: 'int[]' }
input:
  sizes: { n: { min: 1, max: 200000 } }
  parameters:
    - { name: nums, type: 'int[]', size: [n], min: -10000, max: 10000 }
    - { name: k, type: int, min: 1, max: n }
comparison: { rule: values }
hints:
  never-leaves:
    en: This keeps a maximum for good, even after its element has left the stretch.
    ko: 최댓값이던 원소가 구간을 벗어난 뒤에도 그 값을 계속 답으로 냅니다.
  leaves-late:
    en: This keeps each element one step too long, so it takes the maximum of k + 1 elements.
    ko: 원소를 한 칸 늦게 내보내서, k개가 아니라 k + 1개 중의 최댓값을 구합니다.
  equal-values-lost:
    en: When one copy of the maximum leaves the stretch, this also loses an equal element that is still inside.
    ko: 최댓값 하나가 구간을 벗어날 때, 아직 구간 안에 있는 같은 값까지 함께 잃어버립니다.
  starts-at-zero:
    en: This never answers less than 0, though a stretch may hold only negative numbers.
    ko: 답이 0 밑으로 내려가지 않습니다. 구간의 원소가 모두 음수일 수도 있습니다.
