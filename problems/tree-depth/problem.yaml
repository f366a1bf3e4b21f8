title: { en: Depth of a Tree, ko: 트리의 깊이 }
origin: classic
position: 125
difficulty: easy
points: 100
tags: [tree, dfs, bfs]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: maxDepth, returns: int }
input:
  parameters:
    - { name: root, type: tree, size: [{ min: 0, max: 10000 }], min: -100, max: 100 }
comparison: { rule: values }
hints:
  counts-links:
    en: This counts the links of the longest path, which is one less than its nodes.
    ko: 가장 긴 경로의 노드가 아니라 간선을 세고 있어서, 답이 1만큼 작습니다.
  outer-paths:
    en: This measures only the paths that go always left or always right, but the longest may turn on its way.
    ko: 왼쪽으로만, 또는 오른쪽으로만 내려가는 경로를 재고 있지만, 가장 긴 경로는 중간에 꺾일 수도 있습니다.
  counts-every-node:
    en: This counts all the nodes of the tree, and not just those of one path.
    ko: 경로 하나에 놓인 노드가 아니라 트리 전체의 노드를 세고 있습니다.
  first-leaf:
    en: This gives the depth of the leaf that is nearest to the root, and not of the farthest.
    ko: 루트에서 가장 먼 리프가 아니라 가장 가까운 리프의 깊이를 구하고 있습니다.
