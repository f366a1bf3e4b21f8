title: { en: Seeds for the Hillside, ko: 산비탈에 뿌릴 씨앗 }
position: 218
difficulty: hard
points: 300
tags: [dynamic-programming]
limits: { cpuMs: 2000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: N, type: int, min: 1, max: 30 }
    - { name: M, type: int, min: 1, max: 50000, sameLine: true }
    - name: nurseries
      type: 'int[][]'
      size: [N, 4]
      columns:
        - { name: w, min: 1, max: 50000 }
        - { name: p, min: 1, max: 1000000000 }
        - { name: s, min: 1, max: 50000 }
        - { name: f, min: 0, max: 1000000000 }
comparison: { rule: tokens }
hints:
  exact-weight:
    en: This buys exactly M grams, but buying more is allowed, and may be cheaper or the only way.
    ko: 정확히 M그램을 맞추려고 합니다. 더 많이 사도 되고, 그편이 싸거나 그 방법뿐일 수도 있습니다.
  fee-for-each-bundle:
    en: This pays a nursery's delivery fee again for each bundle of packets, but it is due only once.
    ko: 봉지를 나눈 묶음마다 배송비를 냅니다. 배송비는 종묘상 한 곳에 한 번만 냅니다.
  unlimited-stock:
    en: This can buy more packets from a nursery than it has in stock.
    ko: 종묘상의 재고보다 많은 봉지를 살 수 있게 되어 있습니다.
  remainder-lost:
    en: This splits the stock into bundles of 1, 2, 4 and so on, and loses the packets that are left after the last full bundle.
    ko: 재고를 1, 2, 4, …봉지씩 묶은 뒤 마지막에 남는 봉지를 빠뜨립니다.
  total-overflows:
    en: This holds the total in 32 bits, and it can be larger than that.
    ko: 총비용을 32비트 정수에 담고 있습니다. 답은 그 범위를 넘을 수 있습니다.
