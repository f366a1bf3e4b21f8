- name: sample-1
  sample: true
  input: "3 60 5\n10 30 25 70\n20 40 30 80\n15 35 45 100"
  expected: '150'
- { name: sample-2, sample: true, input: "2 9 0\n10 5 12 8\n15 1 15 1", expected: '0' }
- { name: sample-3, sample: true, input: "1 100 10\n20 7 40 9", expected: '9' }
- { name: least-of-everything, input: "1 1 0\n1 1 1 1" }
- { name: cleaning-longer-than-the-night, input: "2 3 100\n1 4 3 6\n1 5 4 9" }
- { name: one-minute-short, input: "2 20 3\n9 10 9 10\n9 11 9 12" }
- { name: best-rate-misleads, input: "3 10 0\n6 7 11 8\n5 5 11 6\n5 5 12 9" }
- { name: drafts-only, input: "3 16 2\n4 10 9 11\n4 10 10 12\n4 10 16 25" }
- { name: one-of-each-quality, input: "2 15 1\n4 6 10 9\n3 2 10 20" }
- { name: longest-print, input: "2 5000 100\n1 1 5000 1000000\n2450 499999 2451 500000" }
- { name: random-8, generate: random 8 }
- { name: random-30, generate: random 30 }
- { name: long-prints, generate: random 40 3000 5000 100 }
- { name: largest-random, generate: random 100 5000 200 7 }
- { name: largest-even-rates, generate: evenRates 100 }
- { name: largest-earnings, generate: allFit 100 }
