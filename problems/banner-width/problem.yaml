title: { en: Banner Width, ko: 현수막의 길이 }
position: 19
difficulty: easy
points: 50
tags: [string, input-output]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: upper, type: int, min: 1, max: 100 }
    - { name: lower, type: int, min: 1, max: 100, sameLine: true }
    - name: text
      type: string
      wholeLine: true
      length: { min: 1, max: 1000 }
      alphabet: 'abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ'
comparison: { rule: tokens, caseSensitive: true }
hints:
  first-word-only:
    en: This measures only the first word, as happens when the reading stops at a space and not at the end of the line.
    ko: 첫 단어의 길이만 재고 있습니다. 공백에서 멈추지 말고 줄 끝까지 읽어야 합니다.
  space-as-capital:
    en: This gives a space the width of a capital letter, but a space is always 1 wide.
    ko: 공백을 대문자와 같은 너비로 계산합니다. 공백의 너비는 언제나 1입니다.
  space-as-lowercase:
    en: This gives a space the width of a lowercase letter, but a space is always 1 wide.
    ko: 공백을 소문자와 같은 너비로 계산합니다. 공백의 너비는 언제나 1입니다.
  spaces-merged:
    en: This counts one space between two words, even where there are several in a row.
    ko: 공백이 여러 개 이어져 있어도 단어 사이마다 하나로만 셉니다.
