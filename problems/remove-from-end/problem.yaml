title: { en: Remove from the End, ko: 뒤에서 n번째 노드 지우기 }
origin: classic
position: 120
difficulty: medium
points: 200
tags: [linked-list, two-pointers]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: removeNthFromEnd, returns: list }
input:
  sizes: { count: { min: 1, max: 30 } }
  parameters:
    - { name: head, type: list, size: [count], min: 0, max: 100 }
    - { name: n, type: int, min: 1, max: count }
comparison: { rule: values }
hints:
  keeps-the-head:
    en: When the node to remove is the first one, this leaves the list as it was.
    ko: 지워야 할 노드가 첫 노드일 때 아무것도 지우지 않고 있습니다.
  from-the-front:
    en: This counts n from the front of the list, but it must be counted from the end.
    ko: 앞에서 n번째 노드를 지우고 있지만, 뒤에서부터 세어야 합니다.
  by-value:
    en: This removes the first node that has the right value, which can be another node when values repeat.
    ko: 값이 같은 노드 중 맨 앞의 것을 지워서, 같은 값이 여러 번 나오면 엉뚱한 노드가 지워질 수 있습니다.
  one-too-far:
    en: This goes one step too far, and removes the node after the one that was asked for.
    ko: 한 칸 더 나아가는 바람에, 지워야 할 노드의 다음 노드를 지우고 있습니다.
