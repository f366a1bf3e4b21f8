title: { en: Can You Graduate?, ko: 졸업할 수 있을까 }
origin: classic
position: 137
difficulty: medium
points: 200
tags: [graph, topological-sort]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: canFinish, returns: bool }
input:
  parameters:
    - { name: numCourses, type: int, min: 1, max: 2000 }
    - name: prerequisites
      type: 'int[][]'
      size: [{ min: 0, max: 5000 }, 2]
      distinct: true
      graph: { nodes: numCourses, directed: true }
comparison: { rule: values }
hints:
  seen-means-cycle:
    en: This takes any course that it reaches twice for a cycle, but two chains of prerequisites may simply meet.
    ko: 같은 과목에 두 번 도달하면 무조건 사이클로 봅니다. 서로 다른 두 경로가 한 과목에서 만난 것일 수도 있습니다.
  short-cycles-only:
    en: This finds courses that require themselves or each other, but misses a cycle of three or more.
    ko: 자기 자신이나 서로를 요구하는 과목만 찾아서, 세 과목 이상으로 이루어진 사이클을 놓칩니다.
  from-course-zero:
    en: This looks only at what course 0 depends on, and misses a cycle among the other courses.
    ko: 0번 과목에서 따라갈 수 있는 선수 과목만 살펴서, 다른 곳에 있는 사이클을 놓칩니다.
  one-prerequisite-each:
    en: This keeps only the last prerequisite of each course, but a course may have several.
    ko: 과목마다 마지막에 나온 선수 과목 하나만 기억합니다. 선수 과목은 여러 개일 수 있습니다.
