title: { en: Bun Dough, ko: 반죽 나누기 }
position: 22
difficulty: easy
points: 50
tags: [recursion]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: weight, type: int, min: 1, max: 1000 }
    - { name: limit, type: int, min: 2, max: 1000, sameLine: true }
comparison: { rule: tokens, caseSensitive: true }
hints:
  gram-lost:
    en: This rounds both halves down, so a gram is lost whenever an odd weight is cut.
    ko: 두 조각의 무게를 모두 내림해서, 홀수 무게를 자를 때마다 1그램이 사라집니다.
  halves-equal:
    en: This treats both halves as equally heavy, although an odd weight gives one lighter and one heavier piece.
    ko: 두 조각의 무게가 늘 같다고 봅니다. 홀수 무게는 1그램 차이가 나는 두 조각으로 나뉩니다.
  limit-cut:
    en: This cuts a piece that weighs exactly the limit, although it is already light enough for a bun.
    ko: 무게가 정확히 K그램인 조각은 그대로 빵이 되어야 하는데 한 번 더 자릅니다.
  divided-by-limit:
    en: This divides the weight by the limit, but cutting in halves often makes more and lighter buns than that.
    ko: 전체 무게를 K로 나누고 있습니다. 반씩 자르면 그보다 가벼운 빵이 더 많이 나올 수 있습니다.
