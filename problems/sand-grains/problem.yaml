title: { en: Grains of Sand, ko: 모래알 세기 }
position: 21
difficulty: easy
points: 50
tags: [math, input-output]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: n, type: int, min: 1, max: 100 }
    - name: deliveries
      type: 'int[][]'
      size: [n, 2]
      columns:
        - { name: sacks, min: 1, max: 100000000 }
        - { name: grains, min: 1, max: 100000000 }
comparison: { rule: tokens, caseSensitive: true }
hints:
  total-in-32-bits:
    en: This keeps the total in a 32-bit integer, which overflows past 2,147,483,647.
    ko: 합계를 32비트 정수에 담고 있어서 2,147,483,647을 넘으면 오버플로가 납니다.
  product-in-32-bits:
    en: The total has enough room, but each product is worked out in 32 bits and overflows before it is added.
    ko: 합계의 자료형은 충분히 크지만, 곱셈을 32비트로 해서 더하기도 전에 오버플로가 납니다.
  floating-point:
    en: This calculates in floating point, like a double or a JavaScript number, which loses the last digits past about 9 × 10¹⁵.
    ko: double이나 JavaScript의 number 같은 실수형으로 계산해서, 약 9 × 10¹⁵을 넘으면 끝자리가 어긋납니다.
