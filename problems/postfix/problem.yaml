title: { en: Postfix Calculator, ko: 후위 표기식 계산기 }
origin: classic
position: 113
difficulty: medium
points: 200
tags: [stack, math]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: evalRPN, returns: int }
input:
  parameters:
    - name: tokens
      type: 'string[]'
      size: [{ min: 1, max: 10000 }]
      length: { min: 1, max: 4 }
      alphabet: '0123456789+-*/'
comparison: { rule: values }
hints:
  swapped-operands:
    en: This subtracts and divides the wrong way round, but the value that came last must be the right operand.
    ko: 뺄셈과 나눗셈의 순서가 뒤바뀌었습니다. 나중에 나온 값이 오른쪽 피연산자입니다.
  rounds-down:
    en: This rounds a negative quotient down, but division must cut toward zero, so −7 / 2 is −3.
    ko: 음수인 몫을 내림하고 있습니다. 0에 가까운 쪽으로 버려야 하므로 −7 / 2는 −3입니다.
  keeps-fractions:
    en: This carries fractions through to the end, but each division must drop its own at once.
    ko: 소수 부분을 끝까지 가지고 계산합니다. 나눗셈을 할 때마다 바로 버려야 합니다.
