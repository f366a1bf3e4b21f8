title: { en: Many Sorted Lists into One, ko: 정렬된 여러 리스트 합치기 }
origin: classic
position: 122
difficulty: hard
points: 300
tags: [linked-list, divide-and-conquer, heap]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: mergeKLists, returns: list }
input:
  parameters:
    - name: lists
      type: 'list[]'
      size: [{ min: 0, max: 100000 }, { min: 0, max: 500 }]
      min: -10000
      max: 10000
      each: { order: ascending }
comparison: { rule: values }
hints:
  odd-list-out:
    en: When a round has an odd number of lists, this loses the last one, which has no partner.
    ko: 둘씩 짝지을 리스트가 홀수 개일 때, 짝이 없는 마지막 리스트를 잃어버립니다.
  stops-at-empty:
    en: This takes an empty list for the end of the input, and ignores the lists after it.
    ko: 빈 리스트를 만나면 입력이 끝난 것으로 여겨서, 그 뒤의 리스트를 놓칩니다.
  repeats-lost:
    en: This keeps each value only once, but equal values must all be in the result.
    ko: 같은 값을 한 번만 남기고 있지만, 중복된 값도 모두 결과에 들어가야 합니다.
  sorted-as-text:
    en: This orders the values as text, where 10 comes before 9, and not as numbers.
    ko: 값을 수가 아닌 문자열로 비교해서, 10이 9보다 앞에 옵니다.
