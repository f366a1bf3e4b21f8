title: { en: The Best Stretch, ko: 합이 가장 큰 구간 }
origin: classic
position: 143
difficulty: medium
points: 200
tags: [greedy, dynamic-programming, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: maxSubArray, returns: int }
input:
  parameters:
    - { name: nums, type: 'int[]', size: [{ min: 1, max: 200000 }], min: -10000, max: 10000 }
comparison: { rule: values }
hints:
  allows-empty:
    en: This answers 0 when every day is a loss, but the stretch must have at least one day.
    ko: 모든 값이 음수일 때 0을 반환합니다. 적어도 하루는 골라야 합니다.
  stops-at-a-loss:
    en: This ends a stretch at every negative value, although a small loss can be worth crossing.
    ko: 음수를 만날 때마다 구간을 끊습니다. 작은 손실은 안고 가는 편이 나을 수 있습니다.
  ends-at-last:
    en: This returns the best stretch that ends on the last day, but the best of all may end earlier.
    ko: 마지막 날에 끝나는 구간의 최댓값을 반환합니다. 가장 좋은 구간은 그보다 먼저 끝날 수 있습니다.
  starts-at-first:
    en: This considers only stretches that begin on the first day.
    ko: 첫날부터 시작하는 구간만 살펴봅니다.
