title: { en: One Good Trade, ko: 단 한 번의 거래 }
origin: classic
position: 108
difficulty: easy
points: 100
tags: [sliding-window, array]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: function, name: maxProfit, returns: int }
input:
  parameters:
    - { name: prices, type: 'int[]', size: [{ min: 1, max: 100000 }], min: 0, max: 10000 }
comparison: { rule: values }
hints:
  ignores-order:
    en: This subtracts the lowest price from the highest even when the highest comes first, which would be selling before buying.
    ko: 최고가가 최저가보다 먼저 나와도 그 차를 답으로 냅니다. 사기 전에 팔 수는 없습니다.
  buys-at-the-lowest:
    en: This always buys at the lowest price of all, though an earlier and dearer day may be followed by a bigger rise.
    ko: 항상 전체 최저가에 사고 있습니다. 그보다 앞서 더 비싸게 사더라도 이익은 더 클 수 있습니다.
  many-trades:
    en: This adds up every rise in the price, but you may buy and sell only once.
    ko: 가격이 오를 때마다 이익을 더하고 있습니다. 거래는 한 번만 할 수 있습니다.
  zero-means-unset:
    en: This takes a lowest price of 0 for “no price yet”, and forgets that day.
    ko: 최저가 0을 ‘아직 값이 없음’으로 여겨서, 가격이 0인 날을 잊어버립니다.
