- name: sample-1
  sample: true
  input: |
    ["MinStack","push","push","push","top","getMin","pop","pop","getMin"]
    [[],[6],[2],[9],[],[],[],[],[]]
  expected: '[null,null,null,null,9,2,null,null,6]'
- name: sample-2
  sample: true
  input: |
    ["MinStack","push","push","pop","getMin","pop","push","getMin"]
    [[],[4],[4],[],[],[],[7],[]]
  expected: '[null,null,null,null,4,null,null,7]'
- name: one-push
  input: |
    ["MinStack","push"]
    [[],[1]]
- name: asking-removes-nothing
  input: |
    ["MinStack","push","push","getMin","getMin","top","top"]
    [[],[-1],[-8],[],[],[],[]]
- name: zero-is-the-minimum
  input: |
    ["MinStack","push","push","getMin","pop","top","getMin"]
    [[],[0],[5],[],[],[],[]]
- name: equal-large-minima
  input: |
    ["MinStack","push","push","push","pop","getMin","pop","getMin"]
    [[],[9000],[-700],[-700],[],[],[],[]]
- name: minimum-restored-twice
  input: |
    ["MinStack","push","push","push","push","pop","getMin","pop","getMin","pop","getMin"]
    [[],[8],[5],[3],[4],[],[],[],[],[],[]]
- name: greatest-value
  input: |
    ["MinStack","push","push","getMin","pop","getMin","top"]
    [[],[2147483647],[2147483647],[],[],[],[]]
- name: both-extremes
  input: |
    ["MinStack","push","push","push","top","getMin","pop","top","pop","getMin"]
    [[],[2147483647],[-2147483648],[2147483647],[],[],[],[],[],[]]
- { name: repeats-200, generate: repeats 200 }
- { name: random-200, generate: random 200 }
- { name: random-5000, generate: random 5000 }
- { name: largest-tall, generate: tall 150000 }
