title: { en: Muffin Boxes, ko: 머핀 포장 }
position: 12
difficulty: easy
points: 50
tags: [math, input-output]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: muffins, type: int, min: 0, max: 1000000 }
    - { name: boxSize, type: int, min: 1, max: 1000, sameLine: true }
comparison: { rule: tokens, caseSensitive: true }
hints:
  fraction-kept:
    en: This division keeps its fraction, but the number of full boxes is a whole number.
    ko: 나눗셈의 소수 부분까지 출력하고 있습니다. 가득 찬 상자의 수는 정수여야 합니다.
  rounded-to-nearest:
    en: This rounds to the nearest whole number, so a box that is at least half full counts as full.
    ko: 나눈 값을 반올림해서, 절반 이상 찬 상자까지 가득 찬 것으로 셉니다.
  empty-places:
    en: The second number is the room left in one more box, and not the muffins that are left over.
    ko: 두 번째 수로 남은 머핀의 개수가 아니라 다음 상자의 빈자리 수를 출력하고 있습니다.
  swapped:
    en: This prints the leftover muffins first, although the number of boxes comes first.
    ko: 상자의 수를 먼저 출력해야 하는데 남은 머핀의 개수를 먼저 출력합니다.
