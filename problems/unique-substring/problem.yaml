title: { en: No Character Twice, ko: 중복 없는 가장 긴 부분 문자열 }
origin: classic
position: 109
difficulty: medium
points: 200
tags: [sliding-window, hashing, string]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: lengthOfLongestSubstring, returns: int }
input:
  parameters:
    - name: s
      type: string
      length: { min: 0, max: 50000 }
      alphabet: 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !"#$%&''()*+,-./:;<=>?@[\]^_`{|}~'
comparison: { rule: values }
hints:
  starts-over:
    en: At a repeat this throws away the whole substring so far, though the part after the earlier copy is still of use.
    ko: 중복을 만나면 지금까지의 문자열을 통째로 버립니다. 앞서 나온 같은 문자의 뒷부분은 계속 쓸 수 있습니다.
  start-moves-back:
    en: This moves the start of the substring backward for a character that was last seen before it, which lets a repeat back in.
    ko: 이미 구간을 벗어난 문자를 보고 시작 위치를 왼쪽으로 되돌려서, 중복된 문자가 다시 구간에 들어옵니다.
  counts-different:
    en: This counts the different characters of the whole string, but those of a substring must stand next to each other.
    ko: 문자열 전체에 나오는 문자의 종류를 세고 있습니다. 부분 문자열은 연속해야 합니다.
  last-stretch-missed:
    en: This measures a substring only when a repeat ends it, so it misses one that runs to the end of the string.
    ko: 중복을 만났을 때만 길이를 재기 때문에, 문자열 끝까지 이어지는 구간을 놓칩니다.
