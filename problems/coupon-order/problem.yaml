title: { en: A Wallet of Coupons, ko: 쿠폰 중복 할인 }
position: 205
difficulty: medium
points: 200
tags: [brute-force, backtracking]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: price, type: int, min: 1, max: 1000000 }
    - { name: n, type: int, min: 1, max: 8, sameLine: true }
    - { name: k, type: int, min: 1, max: n, sameLine: true }
    - name: coupons
      type: 'string[]'
      size: [n]
      commands:
        - word: FLAT
          parameters:
            [{ name: least, min: 0, max: 1000000 }, { name: amount, min: 1, max: 1000000 }]
        - word: RATE
          parameters: [{ name: least, min: 0, max: 1000000 }, { name: percent, min: 1, max: 99 }]
comparison: { rule: tokens }
hints:
  biggest-first:
    en: This always takes the biggest discount on offer, but another order can end at a lower price.
    ko: 매번 당장 가장 많이 깎이는 쿠폰을 고릅니다. 다른 순서로 쓰면 더 싸질 수 있습니다.
  price-rounded-down:
    en: This rounds the new price down, but it is the discount that is rounded down.
    ko: 할인한 뒤의 가격에서 소수점 아래를 버립니다. 버림은 할인 금액에 적용해야 합니다.
  original-price:
    en: This compares a coupon’s minimum with the original price, and not with the price after earlier coupons.
    ko: 최소 금액을 처음 가격과 비교합니다. 앞선 쿠폰을 적용한 현재 가격과 비교해야 합니다.
