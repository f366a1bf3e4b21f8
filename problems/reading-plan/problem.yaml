title: { en: Reading Plan, ko: 독서 계획 }
position: 14
difficulty: easy
points: 50
tags: [loops, simulation]
limits: { cpuMs: 1000, memoryMb: 256 }
call: { mode: stdin }
input:
  parameters:
    - { name: pages, type: int, min: 1, max: 100000 }
    - { name: first, type: int, min: 1, max: 1000 }
    - { name: extra, type: int, min: 0, max: 1000, sameLine: true }
comparison: { rule: tokens, caseSensitive: true }
hints:
  one-day-more:
    en: This goes on for another day when a day's reading ends exactly on the last page.
    ko: 그날 분량이 마지막 쪽에서 딱 끝나는 경우에도 하루를 더 셉니다.
  grows-too-early:
    en: This adds the extra pages before the first day, although the increase begins on the second.
    ko: 분량은 둘째 날부터 늘어나는데, 첫날부터 늘려서 읽고 있습니다.
  never-grows:
    en: This reads the first day's amount every day, and never adds the extra pages.
    ko: 분량을 늘리지 않고 날마다 첫날만큼만 읽고 있습니다.
  short-day-dropped:
    en: This leaves out the last day when fewer pages remain than were planned for it.
    ko: 남은 쪽수가 그날 분량보다 적으면 마지막 날을 세지 않습니다.
