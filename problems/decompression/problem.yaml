title: { en: Quadtree Compression, ko: 쿼드트리 압축 }
origin: Code States practice set
position: 3
difficulty: medium
points: 200
tags: [grid, recursion, divide-and-conquer, string]
limits: { cpuMs: 10000, memoryMb: 512 }
call: { mode: function, name: decompression, returns: string }
input:
  sizes:
    n: { min: 1, max: 1024, powerOfTwo: true }
  parameters:
    - { name: image, type: 'int[][]', size: [n, n], min: 0, max: 1 }
comparison: { rule: values }
hints:
  quarter-order:
    en: This writes the quarters in an order other than top left, top right, bottom left, bottom right.
    ko: 네 영역을 왼쪽 위, 오른쪽 위, 왼쪽 아래, 오른쪽 아래가 아닌 다른 순서로 이어 붙입니다.
  number-returned:
    en: This returns a number for an image of one color, although the answer is always a string.
    ko: 답은 항상 문자열이어야 하는데, 이미지가 한 가지 색일 때 숫자를 반환합니다.
  mixed-quarters-merged:
    en: This merges four equal quarters even when each of them holds both colors.
    ko: 네 영역의 압축 결과가 같기만 하면, 두 색이 섞여 있어도 하나로 합칩니다.
  global-state:
    en: This collects the answer in a global variable that still holds the text of an earlier call.
    ko: 답을 전역 변수에 쌓고 초기화하지 않아서, 앞선 호출의 결과가 답에 남아 있습니다.
