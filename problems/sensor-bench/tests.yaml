- name: sample-1
  sample: true
  input: "3 3 2 1\n0 4 20 5\n0 3 6 4\n15 2 17 6\n110\n100\n011"
  expected: '15 17'
- { name: sample-2, sample: true, input: "1 2 3 1\n0 5 10 8\n11", expected: '0 0' }
- { name: sample-3, sample: true, input: "2 1 1 1\n0 5 6 7\n0 4 5 7\n1\n0", expected: '7 4' }
- { name: least-of-everything, input: "1 1 0 0\n0 1 1 1\n0" }
- { name: no-time-at-all, input: "2 1 0 0\n0 1 0 5\n100000 1 100000 5\n0\n1" }
- { name: latest-minute, input: "1 10 100 100\n99000 1000 100000 1000\n1111111111" }
- { name: first-of-a-tie-is-earlier, input: "2 1 1 1\n0 4 5 7\n0 5 6 7\n0\n1" }
- { name: removing-is-slow, input: "2 3 1 50\n0 2 100 3\n0 2 200 4\n111\n001" }
- { name: extra-sensor-must-go, input: "2 2 1 5\n0 2 4 3\n4 2 10 4\n11\n01" }
- { name: one-beats-two, input: "3 1 0 0\n0 3 3 4\n3 3 6 4\n0 7 7 9\n1\n0\n1" }
- { name: later-deadline-first, input: "2 1 0 0\n5 2 7 1\n0 5 9 1\n0\n0" }
- { name: later-end-better-sensors, input: "3 1 0 2\n0 1 3 1\n1 1 4 1\n1 1 5 1\n1\n0\n0" }
- { name: random-5, generate: random 5 }
- { name: random-8-equal-scores, generate: random 8 5 1 }
- { name: random-10, generate: random 10 6 1000 }
- { name: loose-7, generate: loose 7 100000 }
- { name: largest-tight, generate: random 15 10 3 }
- { name: largest-nearly-all, generate: loose 15 16000 }
- { name: largest-all, generate: loose 15 100000 }
