title: { en: Merging Intervals, ko: 겹치는 구간 합치기 }
origin: classic
position: 144
difficulty: medium
points: 200
tags: [intervals, sorting, greedy]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: merge, returns: 'int[][]' }
input:
  parameters:
    - name: intervals
      type: 'int[][]'
      size: [{ min: 1, max: 10000 }, 2]
      min: 0
      max: 10000
      each: { order: ascending }
comparison: { rule: values, anyOrder: true }
hints:
  touching-stay-apart:
    en: This keeps two intervals apart when one starts just where the other ends, but they share that point.
    ko: 한 구간의 끝과 다른 구간의 시작이 같을 때 합치지 않습니다. 한 점만 공유해도 합쳐야 합니다.
  end-overwritten:
    en: This takes the end of the later interval even when that one lies inside the earlier, so the merged interval shrinks.
    ko: 뒤 구간이 앞 구간 안에 들어 있을 때도 뒤 구간의 끝으로 덮어써서, 합친 구간이 줄어듭니다.
  not-sorted:
    en: This compares each interval only with the one before it in the given order, but the input need not be sorted.
    ko: 주어진 순서대로 바로 앞 구간과만 비교합니다. 입력은 정렬되어 있지 않을 수 있습니다.
  joins-neighbours:
    en: This joins an interval that ends at x with one that starts at x + 1, although there is a gap between them.
    ko: x에서 끝나는 구간과 x + 1에서 시작하는 구간을 합칩니다. 둘 사이에는 빈틈이 있습니다.
