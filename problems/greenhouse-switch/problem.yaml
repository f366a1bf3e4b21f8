title: { en: Greenhouse Switch, ko: 온실 온도 조절기 }
position: 13
difficulty: easy
points: 50
tags: [conditions]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: low, type: int, min: -50, max: 50 }
    - { name: high, type: int, min: low, max: 50, sameLine: true }
    - { name: temperature, type: int, min: -50, max: 50 }
comparison: { rule: tokens, caseSensitive: true }
hints:
  ends-excluded:
    en: This heats or cools when the temperature is exactly at an end of the range, where the plants are still comfortable.
    ko: 온도가 범위의 끝값과 같을 때도 난방이나 냉방을 켭니다. 양 끝은 알맞은 온도에 포함됩니다.
  two-words:
    en: This prints REST after HEAT, as happens when an else belongs only to the second of two separate ifs.
    ko: HEAT 뒤에 REST까지 출력합니다. if 두 개를 따로 쓰면 else는 두 번째 if에만 붙습니다.
  compared-as-text:
    en: This compares the temperatures as text, where "10" comes before "6", and not as numbers.
    ko: 온도를 수가 아닌 문자열로 비교해서, "10"이 "6"보다 작다고 판단합니다.
  either-end:
    en: This always prints REST, as happens when the test for the range does not require both of its ends to hold.
    ko: 언제나 REST를 출력합니다. 범위 안인지 볼 때 두 조건을 모두 만족하는지 확인하지 않으면 이렇게 됩니다.
