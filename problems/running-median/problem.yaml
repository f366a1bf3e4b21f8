title: { en: Running Median, ko: 지금까지의 중앙값 }
origin: classic
position: 132
difficulty: hard
points: 300
tags: [heap, design]
limits: { cpuMs: 1000, memoryMb: 256 }
call:
  mode: class
  name: MedianFinder
  calls: { min: 1, max: 100000 }
  methods:
    - name: addNum
      parameters: [{ name: num, type: int, min: -100000, max: 100000 }]
    - { name: findMedian, returns: float, parameters: [] }
input:
  parameters: []
comparison: { rule: values, tolerance: 0.000001 }
hints:
  integer-division:
    en: This drops the .5 from the mean of the two middle numbers, as dividing integers does.
    ko: 정수 나눗셈을 했을 때처럼, 가운데 두 수의 평균에서 .5를 버리고 있습니다.
  order-of-arrival:
    en: This takes the middle of the numbers in the order in which they came, and not in order of size.
    ko: 크기순이 아니라 들어온 순서에서 가운데 있는 수를 고르고 있습니다.
  one-middle-only:
    en: For an even count, this returns the larger of the two middle numbers, and not their mean.
    ko: 개수가 짝수일 때 가운데 두 수의 평균이 아니라 둘 중 큰 수를 반환합니다.
  halves-in-turn:
    en: This fills the two halves in turn without comparing, so the lower half can hold a number that belongs in the upper.
    ko: 크기를 비교하지 않고 두 절반에 번갈아 넣어서, 작은 쪽 절반에 큰 수가 섞여 들어갑니다.
