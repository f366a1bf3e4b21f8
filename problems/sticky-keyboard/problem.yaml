title: { en: Sticky Keyboard, ko: 끈적이는 키보드 }
position: 18
difficulty: easy
points: 50
tags: [string, loops]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - name: word
      type: string
      length: { min: 1, max: 1000 }
      alphabet: abcdefghijklmnopqrstuvwxyz
comparison: { rule: tokens, caseSensitive: true }
hints:
  every-repeat-removed:
    en: This drops a letter that has appeared anywhere before, even with other letters in between.
    ko: 사이에 다른 글자가 있어도, 앞에서 한 번 나온 글자는 모두 지우고 있습니다.
  last-letter-lost:
    en: This keeps a letter only when a different one follows it, so the last letter is lost.
    ko: 뒤에 다른 글자가 올 때만 글자를 남겨서 마지막 글자가 사라집니다.
  compared-with-the-end:
    en: This compares the first letter with the last, as index −1 does in Python, and drops it when they are equal.
    ko: 첫 글자를 마지막 글자와 비교해서 둘이 같으면 지웁니다. Python에서 인덱스 −1은 맨 끝을 가리킵니다.
  pairs-only:
    en: This turns each pair of equal letters into one, so three or more in a row still leave a repeat.
    ko: 같은 글자를 두 개씩만 하나로 합쳐서, 세 번 이상 이어진 글자는 여전히 겹쳐 나옵니다.
