title: { en: One Test Bench, ko: 하나뿐인 실험대 }
position: 220
difficulty: hard
points: 300
tags: [bit-masks, dynamic-programming]
limits: { cpuMs: 2000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: N, type: int, min: 1, max: 15 }
    - { name: K, type: int, min: 1, max: 10, sameLine: true }
    - { name: A, type: int, min: 0, max: 100, sameLine: true }
    - { name: B, type: int, min: 0, max: 100, sameLine: true }
    - name: experiments
      type: 'int[][]'
      size: [N, 4]
      columns:
        - { name: r, min: 0, max: 100000 }
        - { name: t, min: 1, max: 1000 }
        - { name: d, min: r, max: 100000 }
        - { name: v, min: 1, max: 1000 }
    - { name: sensors, type: 'string[]', size: [N], length: K, alphabet: '01' }
comparison: { rule: tokens }
hints:
  deadline-order:
    en: This runs the chosen experiments only in order of deadline, but another order can save waiting or refitting.
    ko: 고른 실험을 마감 순서로만 진행합니다. 순서를 바꾸면 기다리거나 센서를 바꾸는 시간을 아낄 수 있습니다.
  forgets-the-last:
    en: This keeps one plan for each set of experiments, but a plan that ends later may leave better sensors on the bench.
    ko: 실험의 집합마다 계획을 하나만 남깁니다. 더 늦게 끝나더라도 다음 실험에 유리한 센서가 달려 있을 수 있습니다.
  refits-after-arrival:
    en: This starts changing sensors only when the specimen has arrived, although that can be done while waiting.
    ko: 시료가 도착한 뒤에야 센서를 바꾸기 시작합니다. 기다리는 동안 미리 바꿔 둘 수 있습니다.
  deadline-for-the-start:
    en: This only requires an experiment to start by its deadline, but it must end by then.
    ko: 마감까지 실험을 시작하기만 하면 된다고 봅니다. 마감까지 끝내야 합니다.
