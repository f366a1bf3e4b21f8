// A class whose calls are allowed or not by its state, which the reference asserts.
import { edited, javascript, python } from '../code';
import { asCalls, callsOf, type Shape, sizeAt, times, within } from '../shape';

const RESERVE = 0;
/** Any other step frees that seat. */
const seats = (n: number, steps: number[]) =>
  asCalls(
    ['SeatManager', n],
    ...steps.map((step): [string, ...number[]] =>
      step === RESERVE ? ['reserve'] : ['unreserve', step],
    ),
  );

const counter = javascript`
  class SeatManager {
    constructor(n) { this.next = 1; this.freed = []; }
    reserve() { return this.freed.length ? this.freed.shift() : this.next++; }
    unreserve(seat) { this.freed.push(seat); this.freed.sort((a, b) => a - b); }
  }
`;

export default {
  statement: `Seats are numbered from 1 to n. reserve takes the lowest free one, and is called only
    if there is one. unreserve frees a seat that is taken.`,
  call: {
    mode: 'class',
    name: 'SeatManager',
    calls: { min: 1, max: 10_000 },
    methods: [
      { name: 'reserve', returns: 'int' },
      { name: 'unreserve', parameters: [{ name: 'seat', type: 'int', min: 1, max: 'n' }] },
    ],
  },
  input: { parameters: [{ name: 'n', type: 'int', min: 1, max: 10_000 }] },
  programs: {
    reference: python`
      class SeatManager:
          def __init__(self, n):
              self.free, self.taken = list(range(1, n + 1)), set()
          def reserve(self):
              assert self.free
              self.taken.add(self.free[0])
              return heappop(self.free)
          def unreserve(self, seat):
              assert seat in self.taken
              self.taken.remove(seat)
              heappush(self.free, seat)
    `,
  },
  writtenTests: [
    seats(5, [RESERVE, RESERVE, 2, RESERVE, RESERVE]),
    seats(1, [RESERVE, 1, RESERVE]),
  ],
  randomTest(dice, scale) {
    const n = sizeAt(scale, 5000);
    const isTaken = Array(n).fill(false);
    const steps = times(2 * n, () => {
      const lowest = isTaken.indexOf(false);
      const seat = dice.int(0, lowest < 0 ? n - 1 : Math.min(n - 1, 2 * lowest));
      const isFreed = isTaken[seat];
      isTaken[isFreed ? seat : lowest] = !isFreed;
      return isFreed ? seat + 1 : RESERVE;
    });
    return seats(n, steps);
  },
  isValid(input) {
    const [[, n], ...calls] = callsOf(input);
    const isTaken = Array(n).fill(false);
    for (const [name, seat] of calls) {
      const index = name === 'reserve' ? isTaken.indexOf(false) : seat - 1;
      if (isTaken[index] !== (name === 'unreserve')) return false;
      isTaken[index] = !isTaken[index];
    }
    return within(1, 10_000, [n, calls.length]);
  },
  outsider: counter,
  wrong: [
    {
      mistake: 'freed seats wait in a queue',
      failsOn: seats(2, [RESERVE, RESERVE, 2, 1, RESERVE]),
      code: edited(counter, ' this.freed.sort((a, b) => a - b);', ''),
    },
    {
      mistake: 'sorts freed seats as text',
      failsOn: seats(10, [...Array(10).fill(RESERVE), 2, 10, RESERVE]),
      code: edited(counter, '(a, b) => a - b', ''),
    },
    {
      mistake: 'counts on from a freed seat',
      failsOn: seats(3, [RESERVE, RESERVE, 1, RESERVE, RESERVE]),
      code: python`
        class SeatManager:
            def __init__(self, n):
                self.last = 0
            def reserve(self):
                self.last += 1
                return self.last
            def unreserve(self, seat):
                self.last = min(self.last, seat - 1)
      `,
    },
  ],
} satisfies Shape;
