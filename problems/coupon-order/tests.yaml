- {
    name: sample-1,
    sample: true,
    input: "20000 3 2\nFLAT 18000 3000\nRATE 15000 20\nFLAT 20000 1000",
    expected: '13600',
  }
- { name: sample-2, sample: true, input: "999 2 2\nRATE 0 15\nFLAT 1000 500", expected: '850' }
- { name: sample-3, sample: true, input: "500 2 1\nFLAT 500 700\nRATE 0 50", expected: '0' }
- { name: none-applies, input: "1 1 1\nFLAT 1000000 1000000" }
- { name: discount-of-nothing, input: "1 2 2\nRATE 0 99\nRATE 1 99" }
- { name: higher-price-goes-further, input: "100 3 3\nFLAT 50 10\nRATE 90 50\nFLAT 45 30" }
- { name: inexact-in-floats, input: "100 1 1\nRATE 0 29" }
- { name: equal-coupons, input: "1000 4 3\nFLAT 0 100\nFLAT 0 100\nFLAT 0 100\nFLAT 0 100" }
- { name: smallest-first, input: "100 3 3\nFLAT 97 40\nFLAT 99 2\nFLAT 100 1" }
- { name: largest-percentage, input: "1000000 2 2\nRATE 0 99\nRATE 1000000 99" }
- { name: random-5, generate: random 5 3 300 }
- { name: eight-choose-four, generate: random 8 4 }
- { name: eight-strict, generate: random 8 8 99999 }
- { name: eight-lenient, generate: random 8 8 777777 60 }
- { name: eight-with-no-minimum, generate: random 8 8 1000000 0 }
