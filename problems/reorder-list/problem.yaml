title: { en: Front and Back in Turn, ko: 앞뒤로 번갈아 잇기 }
origin: classic
position: 121
difficulty: medium
points: 200
tags: [linked-list, two-pointers, in-place]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: in-place, name: reorderList, parameter: head }
input:
  parameters:
    - { name: head, type: list, size: [{ min: 1, max: 200000 }], min: 1, max: 1000 }
comparison: { rule: values }
hints:
  back-half-forwards:
    en: This weaves in the back half in its original order, but it must be taken from the last node backwards.
    ko: 뒤쪽 절반을 원래 순서대로 끼워 넣고 있지만, 마지막 노드부터 거꾸로 넣어야 합니다.
  loses-the-middle:
    en: When the number of nodes is odd, this loses the middle one, which should end the list.
    ko: 노드가 홀수 개일 때, 맨 끝에 와야 할 가운데 노드가 빠집니다.
  tail-uncut:
    en: The list runs in a circle, because the node that ends up last still points at another one.
    ko: 마지막이 된 노드의 next를 끊지 않아서 리스트에 사이클이 생깁니다.
  builds-a-copy:
    en: The given list is left as it was, and building a new one or assigning to head does not change it.
    ko: 주어진 리스트가 그대로입니다. 새 리스트를 만들거나 head 변수에 대입해서는 원래 리스트가 바뀌지 않습니다.
