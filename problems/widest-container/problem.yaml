title: { en: The Largest Tank, ko: 가장 큰 수조 }
origin: classic
position: 106
difficulty: medium
points: 200
tags: [two-pointers, greedy]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: maxArea, returns: int }
input:
  parameters:
    - { name: height, type: 'int[]', size: [{ min: 2, max: 100000 }], min: 0, max: 10000 }
comparison: { rule: values }
hints:
  moves-the-taller:
    en: This gives up the taller of the two panels, but it is the shorter one that can do no better.
    ko: 두 판 중 높은 쪽을 버리고 있습니다. 더 나아질 가망이 없는 것은 낮은 쪽입니다.
  counts-the-panels:
    en: This makes every tank 1 too wide, since panels i and j are only j − i apart.
    ko: 수조의 너비를 1만큼 크게 계산합니다. i번 판과 j번 판 사이의 거리는 j − i입니다.
  two-tallest:
    en: This always takes the two tallest panels, though lower ones that are farther apart can hold more.
    ko: 항상 가장 높은 두 판을 고릅니다. 낮더라도 멀리 떨어진 두 판이 물을 더 많이 담을 수 있습니다.
  looks-one-ahead:
    en: This moves toward whichever next panel is taller, and can give up a panel that the best tank needs.
    ko: 다음 판이 더 높은 쪽을 골라 움직이다가, 정답에 필요한 판을 버리는 경우가 있습니다.
