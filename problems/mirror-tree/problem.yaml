title: { en: Mirror a Tree, ko: 트리 좌우 뒤집기 }
origin: classic
position: 124
difficulty: easy
points: 100
tags: [tree, recursion]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: invertTree, returns: tree }
input:
  parameters:
    - { name: root, type: tree, size: [{ min: 0, max: 100 }], min: -100, max: 100 }
comparison: { rule: values }
hints:
  root-only:
    en: This swaps the two children of the root, but leaves everything below them as it was.
    ko: 루트의 두 자식만 맞바꾸고, 그 아래는 그대로 두고 있습니다.
  needs-both-children:
    en: This swaps only where a node has two children, but an only child must change sides too.
    ko: 자식이 둘인 노드에서만 맞바꾸고 있지만, 자식이 하나일 때도 반대쪽으로 옮겨야 합니다.
  child-overwritten:
    en: This overwrites the left child before it has been used, so both sides are made from the old right one.
    ko: 왼쪽 자식을 쓰기도 전에 덮어써서, 양쪽이 모두 원래의 오른쪽 자식으로 만들어집니다.
  values-only:
    en: This reverses the values of each level but keeps the tree's shape, which must be mirrored too.
    ko: 층마다 값의 순서만 뒤집고 있지만, 트리의 모양도 함께 뒤집어야 합니다.
