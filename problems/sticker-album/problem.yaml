title: { en: Sticker Album, ko: 스티커 앨범 }
position: 17
difficulty: easy
points: 50
tags: [array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 1000 }
    - { name: m, type: int, min: 1, max: 1000, sameLine: true }
    - { name: stickers, type: 'int[]', size: [m], min: 1, max: n }
comparison: { rule: tokens, caseSensitive: true }
hints:
  last-space-skipped:
    en: This never looks at the last space, number N, so it does not notice when that one is empty.
    ko: 마지막 N번 칸을 확인하지 않아서, 그 칸이 비어 있어도 놓칩니다.
  space-zero:
    en: This reports a space number 0, but the spaces are numbered from 1.
    ko: 칸의 번호는 1부터인데 0번 칸까지 빈칸으로 세고 있습니다.
  copies-counted:
    en: This takes N − M for the number of empty spaces, although copies of one sticker fill only one.
    ko: 빈칸의 수를 N − M으로 계산합니다. 같은 스티커는 여러 장이어도 한 칸만 채웁니다.
  copies-missing:
    en: This calls a space empty when you have its sticker more than once.
    ko: 같은 스티커가 두 장 이상 있는 칸까지 빈칸으로 봅니다.
