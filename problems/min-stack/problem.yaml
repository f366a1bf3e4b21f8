title: { en: A Stack That Knows Its Minimum, ko: 최솟값을 아는 스택 }
origin: classic
position: 112
difficulty: medium
points: 200
tags: [stack, design]
limits: { cpuMs: 1000, memoryMb: 256 }
call:
  mode: class
  name: MinStack
  calls: { min: 1, max: 150000 }
  methods:
    - { name: push, parameters: [{ name: val, type: int, min: -2147483648, max: 2147483647 }] }
    - { name: pop }
    - { name: top, returns: int }
    - { name: getMin, returns: int }
input:
  parameters: []
comparison: { rule: values }
hints:
  never-restored:
    en: This goes on reporting a minimum after it has been popped.
    ko: 최솟값이 pop으로 빠진 뒤에도 그 값을 계속 최솟값으로 답합니다.
  equal-minima:
    en: When one copy of the minimum is popped, this forgets that another copy is still in the stack.
    ko: 최솟값이 여러 개일 때, 하나만 빠져도 스택에 남은 같은 값까지 없는 것으로 처리합니다.
  zero-means-empty:
    en: This takes a minimum of 0 for an empty stack, so the next value replaces it even if that is greater.
    ko: 최솟값 0을 빈 스택으로 여겨서, 다음에 더 큰 값이 들어와도 최솟값을 바꿔 버립니다.
  pops-every-minimum:
    en: This discards a remembered minimum at every pop, even when the popped value was greater.
    ko: 빠지는 값이 최솟값보다 클 때도 pop을 할 때마다 기록해 둔 최솟값을 하나씩 버립니다.
