title: { en: Fewest Coins, ko: 동전 적게 쓰기 }
origin: classic
position: 139
difficulty: medium
points: 200
tags: [dynamic-programming]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: coinChange, returns: int }
input:
  parameters:
    - name: coins
      type: 'int[]'
      size: [{ min: 1, max: 12 }]
      min: 1
      max: 2147483647
      distinct: true
    - { name: amount, type: int, min: 0, max: 10000 }
comparison: { rule: values }
hints:
  largest-first:
    en: This always takes the largest coin that fits, which can need more coins than necessary or get stuck.
    ko: 언제나 쓸 수 있는 가장 큰 동전부터 씁니다. 그러면 동전을 더 많이 쓰거나 금액을 맞추지 못할 수 있습니다.
  each-coin-once:
    en: This uses each kind of coin at most once, but there is no limit on any of them.
    ko: 동전을 종류마다 한 개까지만 씁니다. 같은 동전을 몇 개든 쓸 수 있습니다.
  zero-is-impossible:
    en: This answers −1 for an amount of 0, which is paid with 0 coins.
    ko: 금액이 0일 때 −1을 반환합니다. 동전 0개로 낼 수 있는 금액입니다.
  infinity-overflows:
    en: This adds 1 to the largest 32-bit integer, which stands for “impossible”, and the sum wraps round to a negative count.
    ko: ‘불가능’을 뜻하는 32비트 정수의 최댓값에 1을 더해서, 오버플로로 개수가 음수가 됩니다.
