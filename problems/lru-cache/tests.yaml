- name: sample-1
  sample: true
  input: |-
    ["LRUCache","put","put","put","get","put","get","get"]
    [[3],[4,40],[7,15],[2,90],[4],[9,6],[7],[2]]
  expected: '[null,null,null,null,40,null,-1,90]'
- name: sample-2
  sample: true
  input: |-
    ["LRUCache","put","put","put","put","get","get"]
    [[2],[6,1],[3,2],[6,0],[8,5],[6],[3]]
  expected: '[null,null,null,null,null,0,-1]'
- name: get-from-empty
  input: |-
    ["LRUCache","get"]
    [[1],[0]]
- name: capacity-one
  input: |-
    ["LRUCache","put","get","put","get","put","get","get"]
    [[1],[5,1],[5],[5,2],[5],[6,3],[5],[6]]
- name: update-when-full
  input: |-
    ["LRUCache","put","put","put","get","get"]
    [[2],[1,10],[2,20],[2,21],[1],[2]]
- name: miss-changes-nothing
  input: |-
    ["LRUCache","put","get","put","get","get","get","get"]
    [[2],[1,10],[7],[2,20],[8],[1],[2],[7]]
- name: dropped-and-back
  input: |-
    ["LRUCache","put","put","put","put","get","get","get"]
    [[2],[1,10],[2,20],[3,30],[1,11],[2],[3],[1]]
- name: recent-not-frequent
  input: |-
    ["LRUCache","put","get","get","get","put","put","get","get"]
    [[2],[1,10],[1],[1],[1],[2,20],[3,30],[1],[2]]
- name: use-the-middle
  input: |-
    ["LRUCache","put","put","put","get","put","put","get","get","get"]
    [[3],[1,10],[2,20],[3,30],[2],[4,40],[5,50],[1],[3],[2]]
- name: extreme-values
  input: |-
    ["LRUCache","put","put","get","get","put","get","get"]
    [[2],[0,100000],[10000,0],[10000],[0],[9999,7],[10000],[0]]
- { name: random-100, generate: random 100 3 }
- { name: random-2000, generate: random 2000 25 }
- { name: one-too-many, generate: overfill 3000 }
- { name: many-calls, generate: digits 150000 3000 }
