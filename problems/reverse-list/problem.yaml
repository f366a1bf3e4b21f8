title: { en: Reverse a List, ko: 연결 리스트 뒤집기 }
origin: classic
position: 118
difficulty: easy
points: 100
tags: [linked-list]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: reverseList, returns: list }
input:
  parameters:
    - { name: head, type: list, size: [{ min: 0, max: 5000 }], min: -5000, max: 5000 }
comparison: { rule: values }
hints:
  stops-early:
    en: This stops one node early, so the last node, which should be the new head, is missing.
    ko: 노드 하나를 남겨 두고 멈춰서, 맨 앞으로 와야 할 마지막 노드가 빠집니다.
  only-first-node:
    en: Only the old first node comes back, as happens when you return the old head or overwrite a link before saving it.
    ko: 원래의 첫 노드만 반환되고 있으니, head를 그대로 반환하거나 next를 저장하기 전에 덮어쓰지 않았는지 확인하세요.
  old-head-uncut:
    en: The result runs in a circle, because the node that is now last still points at another one.
    ko: 맨 뒤로 간 노드가 여전히 다른 노드를 가리키고 있어서 리스트에 사이클이 생깁니다.
  swapped-twice:
    en: The list comes back in its original order, as happens when every pair is swapped twice.
    ko: 같은 쌍을 두 번씩 맞바꿨을 때처럼, 리스트가 처음 순서 그대로 반환됩니다.
