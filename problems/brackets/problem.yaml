title: { en: Matching Brackets, ko: 괄호 짝 맞추기 }
origin: classic
position: 111
difficulty: easy
points: 100
tags: [stack, string]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: isValid, returns: bool }
input:
  parameters:
    - { name: s, type: string, length: { min: 1, max: 10000 }, alphabet: '()[]{}' }
comparison: { rule: values }
hints:
  counts-each-kind:
    en: This checks each kind of bracket on its own, so it accepts pairs of different kinds that cross.
    ko: 괄호를 종류별로 따로 검사해서, 종류가 다른 두 쌍이 엇갈려 있어도 올바르다고 판단합니다.
  left-open:
    en: This accepts a string that ends with some brackets still open.
    ko: 문자열이 끝났을 때 닫히지 않은 괄호가 남아 있어도 올바르다고 판단합니다.
  any-kind-closes:
    en: This lets a closing bracket close an opening one of another kind.
    ko: 여는 괄호와 닫는 괄호의 종류가 달라도 짝으로 인정합니다.
  stray-closer:
    en: This passes over a closing bracket that comes when nothing is open, though that makes the string unbalanced.
    ko: 열린 괄호가 없을 때 나온 닫는 괄호를 그냥 넘깁니다. 이런 문자열은 올바르지 않습니다.
