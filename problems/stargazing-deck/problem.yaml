title: { en: The Stargazing Deck, ko: 별 보는 전망대 }
position: 210
difficulty: medium
points: 200
tags: [prefix-sums, grid]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 700 }
    - { name: m, type: int, min: 1, max: 700, sameLine: true }
    - { name: h, type: int, min: 1, max: n, sameLine: true }
    - { name: w, type: int, min: 1, max: m, sameLine: true }
    - { name: d, type: int, min: 0, max: 700, sameLine: true }
    - { name: park, type: 'string[]', size: [n], length: m, alphabet: '0123456789*' }
comparison: { rule: tokens }
hints:
  margin-must-fit:
    en: This needs D cells of park on every side of the deck, but the deck may stand right at the edge.
    ko: 전망대 둘레의 D칸까지 공원 안에 들어와야 한다고 보고 있습니다. 전망대는 가장자리에 붙어도 됩니다.
  zero-means-none:
    en: This prints -1 when the best deck scores 0, although such a deck can be built.
    ko: 최고 점수가 0이면 -1을 출력합니다. 점수가 0이어도 전망대는 지을 수 있습니다.
  last-of-equals:
    en: This picks the last of the places with the best score, and the topmost, then leftmost, is wanted.
    ko: 점수가 같은 자리 중 마지막 것을 고릅니다. 가장 위쪽, 그중 가장 왼쪽 자리를 골라야 합니다.
