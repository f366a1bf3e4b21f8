title: { en: Garden Fence, ko: 텃밭 울타리 }
position: 11
difficulty: easy
points: 50
tags: [input-output, math]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: width, type: int, min: 1, max: 1000 }
    - { name: depth, type: int, min: 1, max: 1000, sameLine: true }
    - { name: gate, type: int, min: 1, max: width }
comparison: { rule: tokens, caseSensitive: true }
hints:
  one-side-missing:
    en: This counts the width twice but the depth only once, as 2 * width + depth does without parentheses.
    ko: 가로는 두 번, 세로는 한 번만 더하고 있습니다. 괄호 없이 2 * width + depth라고 쓰면 이렇게 됩니다.
  gate-forgotten:
    en: This is the whole way around the garden, but the gate needs no fence.
    ko: 텃밭의 둘레를 그대로 출력하고 있습니다. 문이 들어갈 자리는 빼야 합니다.
  gate-twice:
    en: This takes the gate away twice, although the garden has only one.
    ko: 문은 하나뿐인데 문의 너비를 두 번 빼고 있습니다.
  joined-as-text:
    en: This joins the width and the depth as text, so that 7 and 4 make 74, where it should add them as numbers.
    ko: 가로와 세로를 수로 바꾸지 않고 문자열로 이어 붙여서, 7과 4가 74가 됩니다.
