title: { en: The Last to Hear, ko: 신호가 모두 닿을 때까지 }
origin: classic
position: 138
difficulty: medium
points: 200
tags: [graph, shortest-paths]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: networkDelayTime, returns: int }
input:
  parameters:
    - name: times
      type: 'int[][]'
      size: [{ min: 1, max: 6000 }, 3]
      columns: [{ name: from }, { name: to }, { name: time, min: 0, max: 100 }]
      graph: { nodes: n, from: 1, directed: true, simple: true }
    - { name: n, type: int, min: 2, max: 100 }
    - { name: k, type: int, min: 1, max: n }
comparison: { rule: values }
hints:
  both-ways:
    en: This sends the alert along a link in both directions, but each link works one way only.
    ko: 회선을 양방향으로 쓰고 있습니다. 경보는 from에서 to로만 전달됩니다.
  fewest-links:
    en: This fixes a station's time when it is first found, although a route with more links may be quicker.
    ko: 관측소를 처음 발견했을 때의 시각을 그대로 확정합니다. 회선을 더 많이 거치는 경로가 더 빠를 수 있습니다.
  zero-means-no-link:
    en: This treats a link that takes 0 seconds as no link at all.
    ko: 0초가 걸리는 회선을 없는 회선으로 취급합니다.
  ignores-unreached:
    en: This returns the latest time among the stations that are reached, but the answer is −1 if any is not.
    ko: 경보를 받은 관측소만 놓고 답을 구합니다. 받지 못하는 곳이 하나라도 있으면 −1이어야 합니다.
