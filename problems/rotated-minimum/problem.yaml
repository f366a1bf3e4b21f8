title: { en: Least of a Rotated Array, ko: 회전된 배열의 최솟값 }
origin: classic
position: 116
difficulty: medium
points: 200
tags: [binary-search, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: findMin, returns: int }
input:
  parameters:
    - name: nums
      type: 'int[]'
      size: [{ min: 1, max: 5000 }]
      min: -5000
      max: 5000
      distinct: true
comparison: { rule: values }
hints:
  drops-the-middle:
    en: When it goes on in the left half this discards the middle element, which may itself be the minimum.
    ko: 왼쪽 절반으로 범위를 좁힐 때 가운데 원소까지 버립니다. 그 원소가 최솟값일 수도 있습니다.
  always-rotated:
    en: This returns the last element of an array that is still in ascending order, where the minimum is the first.
    ko: 배열이 오름차순 그대로일 때 마지막 원소를 반환합니다. 이때의 최솟값은 첫 원소입니다.
  compares-with-left:
    en: This goes right whenever the left half ascends, though if the whole range ascends, the minimum is at its left end.
    ko: 왼쪽 절반이 오름차순이면 무조건 오른쪽으로 갑니다. 범위 전체가 오름차순일 때는 왼쪽 끝이 최솟값입니다.
  returns-the-position:
    en: This returns the position of the minimum, and not its value.
    ko: 최솟값이 아니라 최솟값의 위치를 반환합니다.
