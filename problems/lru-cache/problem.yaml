title: { en: LRU Cache, ko: LRU 캐시 }
origin: classic
position: 123
difficulty: medium
points: 200
tags: [linked-list, design, hashing]
limits: { cpuMs: 1000, memoryMb: 256 }
call:
  mode: class
  name: LRUCache
  calls: { min: 1, max: 200000 }
  methods:
    - name: get
      returns: int
      parameters: [{ name: key, type: int, min: 0, max: 10000 }]
    - name: put
      parameters:
        - { name: key, type: int, min: 0, max: 10000 }
        - { name: value, type: int, min: 0, max: 100000 }
input:
  parameters: [{ name: capacity, type: int, min: 1, max: 3000 }]
comparison: { rule: values }
hints:
  get-is-no-use:
    en: This does not count a successful get as a use, so it can drop a key that was just read.
    ko: get으로 읽은 것을 사용으로 치지 않아서, 방금 읽은 키가 밀려날 수 있습니다.
  update-is-no-use:
    en: A put on a key that is already stored changes its value here, but does not make it the most recently used.
    ko: 이미 있는 키에 put을 할 때 값만 바꾸고, 가장 최근에 사용한 키로 옮기지 않습니다.
  drops-on-update:
    en: When the cache is full, this drops a key even if the put only changes a stored one and needs no room.
    ko: 이미 있는 키의 값만 바꾸면 되는데도, 캐시가 가득 차 있으면 키를 하나 내보냅니다.
  zero-is-missing:
    en: This takes a stored value of 0 for a missing key.
    ko: 저장된 값이 0이면 키가 없는 것으로 여기고 있습니다.
