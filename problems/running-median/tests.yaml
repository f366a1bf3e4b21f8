- name: sample-1
  sample: true
  input: |-
    ["MedianFinder","addNum","findMedian","addNum","findMedian","addNum","findMedian","addNum","findMedian"]
    [[],[12],[],[5],[],[40],[],[20],[]]
  expected: '[null,null,12,null,8.5,null,12,null,16]'
- name: sample-2
  sample: true
  input: |-
    ["MedianFinder","addNum","addNum","findMedian","addNum","findMedian"]
    [[],[-4],[-7],[],[-4],[]]
  expected: '[null,null,null,-5.5,null,-4]'
- name: never-asked
  input: |-
    ["MedianFinder","addNum"]
    [[],[3]]
- name: asked-twice
  input: |-
    ["MedianFinder","addNum","addNum","findMedian","findMedian","addNum","findMedian","findMedian"]
    [[],[9],[2],[],[],[1],[],[]]
- name: zeros
  input: |-
    ["MedianFinder","addNum","findMedian","addNum","findMedian","addNum","addNum","findMedian"]
    [[],[0],[],[0],[],[-1],[-1],[]]
- name: opposites
  input: |-
    ["MedianFinder","addNum","addNum","findMedian","addNum","findMedian"]
    [[],[6],[-6],[],[0],[]]
- name: differing-digit-counts
  input: |-
    ["MedianFinder","addNum","addNum","addNum","findMedian","addNum","findMedian"]
    [[],[100],[9],[20],[],[1000],[]]
- name: extreme-values
  input: |-
    ["MedianFinder","addNum","findMedian","addNum","findMedian","addNum","addNum","findMedian","addNum","findMedian"]
    [[],[100000],[],[99999],[],[-100000],[-100000],[],[-100000],[]]
- { name: random-30, generate: random 30 }
- { name: repeats-200, generate: repeats 200 }
- { name: ascending-1000, generate: ascending 1000 }
- { name: descending-1000, generate: descending 1000 }
- { name: random-2000, generate: random 2000 }
- { name: most-calls, generate: random 60000 20000 }
