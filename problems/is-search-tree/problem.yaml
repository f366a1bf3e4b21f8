title: { en: 'Is It a Search Tree?', ko: 이진 탐색 트리 판별하기 }
origin: classic
position: 127
difficulty: medium
points: 200
tags: [tree, dfs]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: isValidBST, returns: bool }
input:
  parameters:
    - { name: root, type: tree, size: [{ min: 1, max: 10000 }], min: -2147483648, max: 2147483647 }
comparison: { rule: values }
hints:
  children-only:
    en: This compares a node only with its own children, but the rule is about every node in its subtrees.
    ko: 노드를 바로 아래 자식과만 비교하고 있지만, 조건은 서브트리의 모든 노드에 적용됩니다.
  allows-equal:
    en: This accepts equal values, but the rule says strictly smaller and strictly greater.
    ko: 같은 값을 허용하고 있지만, 왼쪽은 반드시 더 작고 오른쪽은 반드시 더 커야 합니다.
  int-limits-as-bounds:
    en: This uses the least and greatest 32-bit integers for “no bound”, and so rejects a node that holds one of them.
    ko: 32비트 정수의 최솟값과 최댓값을 ‘경계 없음’의 뜻으로 써서, 그 값을 가진 노드를 틀렸다고 판단합니다.
  zero-is-no-bound:
    en: This takes a bound of 0 for no bound at all, so nothing is checked against a node that holds 0.
    ko: 경계가 0이면 경계가 없는 것으로 여겨서, 값이 0인 노드와는 비교하지 않고 넘어갑니다.
