title: { en: Two Sorted Lists into One, ko: 정렬된 두 리스트 합치기 }
origin: classic
position: 119
difficulty: easy
points: 100
tags: [linked-list, two-pointers]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: mergeTwoLists, returns: list }
input:
  parameters:
    - {
        name: list1,
        type: list,
        size: [{ min: 0, max: 50 }],
        min: -100,
        max: 100,
        order: ascending,
      }
    - {
        name: list2,
        type: list,
        size: [{ min: 0, max: 50 }],
        min: -100,
        max: 100,
        order: ascending,
      }
comparison: { rule: values }
hints:
  drops-the-rest:
    en: This stops as soon as one list runs out, and loses what is left of the other.
    ko: 한쪽 리스트가 끝나자마자 멈춰서, 다른 쪽에 남은 노드가 빠집니다.
  ties-once:
    en: When both lists offer the same value, this keeps only one of the two nodes.
    ko: 양쪽 노드의 값이 같을 때 둘 중 하나만 결과에 넣고 있습니다.
  one-from-each:
    en: This takes one node from each list in every round, but several nodes in a row may have to come from the same list.
    ko: 매번 양쪽에서 하나씩 가져오고 있지만, 한쪽에서 여러 개를 연달아 가져와야 할 때도 있습니다.
  returns-placeholder:
    en: The result starts with an extra 0, as happens when you return the placeholder node and not the one after it.
    ko: 더미 노드를 그대로 반환했을 때처럼, 결과 맨 앞에 0이 하나 더 붙어 있습니다.
