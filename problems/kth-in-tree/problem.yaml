title: { en: K-th Smallest in a Search Tree, ko: 탐색 트리에서 k번째로 작은 값 }
origin: classic
position: 128
difficulty: medium
points: 200
tags: [tree, dfs, stack]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: kthSmallest, returns: int }
input:
  sizes: { count: { min: 1, max: 10000 } }
  parameters:
    - { name: root, type: tree, size: [count], min: 0, max: 10000, searchTree: true }
    - { name: k, type: int, min: 1, max: count }
comparison: { rule: values }
hints:
  node-before-left:
    en: This counts a node before its left subtree, although the values there are smaller.
    ko: 더 작은 값이 있는 왼쪽 서브트리보다 노드 자신을 먼저 세고 있습니다.
  from-the-largest:
    en: This finds the k-th largest value, and not the k-th smallest.
    ko: k번째로 작은 값이 아니라 k번째로 큰 값을 찾고 있습니다.
  count-not-shared:
    en: Each call has its own copy of the count, so the nodes of a left subtree are forgotten when its call returns.
    ko: 호출마다 카운터의 복사본을 따로 써서, 왼쪽 서브트리에서 센 개수가 돌아올 때 사라집니다.
  zero-is-not-found:
    en: This takes an answer of 0 for “not found yet”, and goes on past it.
    ko: 답이 0이면 ‘아직 못 찾음’으로 여겨서 그대로 지나칩니다.
