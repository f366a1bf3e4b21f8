title: { en: Level by Level, ko: 트리를 층별로 읽기 }
origin: classic
position: 126
difficulty: medium
points: 200
tags: [tree, bfs, queue]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: levelOrder, returns: 'int[][]' }
input:
  parameters:
    - { name: root, type: tree, size: [{ min: 0, max: 2000 }], min: -1000, max: 1000 }
comparison: { rule: values }
hints:
  empty-last-level:
    en: The result ends with an extra, empty level, as happens when missing children count as nodes.
    ko: 없는 자식까지 노드로 취급했을 때처럼, 결과의 맨 끝에 빈 층이 하나 더 붙습니다.
  queue-length-changes:
    en: This measures a level by the queue's length while the queue is changing, so levels end in the wrong places.
    ko: 계속 변하는 큐의 길이로 층의 끝을 판단해서, 층이 엉뚱한 곳에서 나뉩니다.
  right-to-left:
    en: Each level has the right values, but lists them from right to left.
    ko: 층마다 값은 맞지만, 오른쪽에서 왼쪽 순서로 담고 있습니다.
  row-per-parent:
    en: This starts a new row for the children of each node, but all nodes of one level belong in one row.
    ko: 부모마다 새 배열을 만들고 있지만, 부모가 달라도 같은 층의 노드는 한 배열에 담아야 합니다.
