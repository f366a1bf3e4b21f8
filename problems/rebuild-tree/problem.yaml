title: { en: Rebuild a Tree, ko: 순회 결과로 트리 복원하기 }
origin: classic
position: 129
difficulty: medium
points: 200
tags: [tree, divide-and-conquer, hashing]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: buildTree, returns: tree }
input:
  sizes: { count: { min: 1, max: 3000 } }
  parameters:
    - { name: preorder, type: 'int[]', size: [count], min: -3000, max: 3000, distinct: true }
    - { name: inorder, type: 'int[]', size: [count], min: -3000, max: 3000, distinct: true }
comparison: { rule: values }
hints:
  as-search-tree:
    en: This places nodes by how large their values are, but the tree need not be a search tree, and only inorder tells left from right.
    ko: 값의 크기로 왼쪽과 오른쪽을 정하고 있지만, 이진 탐색 트리라는 보장이 없으므로 inorder에서의 위치로 정해야 합니다.
  left-part-short:
    en: The part of preorder that goes to the left subtree is one value too short, so nodes are lost.
    ko: 왼쪽 서브트리에 넘기는 preorder 구간이 한 칸 짧아서 노드가 빠집니다.
  leaves-lost:
    en: This takes a range of one value for an empty one, so every leaf is missing.
    ko: 값이 하나 남은 구간을 빈 구간으로 여겨서, 리프 노드가 모두 빠집니다.
  position-as-size:
    en: This takes the root's position in all of inorder for the size of its left subtree, which holds only for a range that starts at 0.
    ko: inorder 전체에서 루트의 위치를 왼쪽 서브트리의 크기로 쓰고 있는데, 이는 구간이 0에서 시작할 때만 맞습니다.
