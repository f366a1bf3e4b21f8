// A class whose calls take and return strings.
import { edited, javascript, python, swift } from '../code';
import { asCalls, callsOf, LOWER_CASE, type Shape, sizeAt, times, within } from '../shape';

const ADDRESS = {
  type: 'string',
  length: { min: 1, max: 20 },
  alphabet: `${LOWER_CASE}.`,
} as const;
const STEPS = { name: 'steps', type: 'int', min: 1, max: 100 } as const;
const history = (...calls: [string, unknown][]) => asCalls(['BrowserHistory', 'home'], ...calls);

// The list belongs to the class, which is harmless as long as each test has a process of its own.
const listed = python`
  class BrowserHistory:
      pages = []
      def __init__(self, homepage):
          self.pages.append(homepage)
          self.at = 0
      def visit(self, url):
          self.at += 1
          self.pages[self.at:] = [url]
      def back(self, steps):
          self.at = max(0, self.at - steps)
          return self.pages[self.at]
      def forward(self, steps):
          self.at = min(len(self.pages) - 1, self.at + steps)
          return self.pages[self.at]
`;

export default {
  statement: `A visit forgets the pages ahead. Going back or forward moves as far as it can, and
    returns the page.`,
  call: {
    mode: 'class',
    name: 'BrowserHistory',
    calls: { min: 1, max: 5000 },
    methods: [
      { name: 'visit', parameters: [{ name: 'url', ...ADDRESS }] },
      { name: 'back', returns: 'string', parameters: [STEPS] },
      { name: 'forward', returns: 'string', parameters: [STEPS] },
    ],
  },
  input: { parameters: [{ name: 'homepage', ...ADDRESS }] },
  programs: {
    reference: javascript`
      class BrowserHistory {
        constructor(homepage) { this.behind = [homepage]; this.ahead = []; }
        visit(url) { this.behind.push(url); this.ahead = []; }
        back(steps) {
          while (steps-- && this.behind.length > 1) this.ahead.push(this.behind.pop());
          return this.behind.at(-1);
        }
        forward(steps) {
          while (steps-- && this.ahead.length) this.behind.push(this.ahead.pop());
          return this.behind.at(-1);
        }
      }
    `,
  },
  writtenTests: [
    history(['visit', 'a.org'], ['visit', 'b.org'], ['back', 2], ['forward', 5]),
    history(['back', 100]),
  ],
  randomTest(dice, scale) {
    const call = (name: string): [string, unknown] => [
      name,
      name === 'visit' ? `${dice.word(dice.int(1, 16))}.org` : dice.int(1, dice.pick([3, 100])),
    ];
    const names = times(sizeAt(scale, 5000), () =>
      dice.pick(['visit', 'visit', 'back', 'forward']),
    );
    return asCalls(['BrowserHistory', dice.word(8)], ...names.map(call));
  },
  isValid(input) {
    const calls = callsOf(input);
    const isAllowed = ([name, value]) =>
      ['back', 'forward'].includes(name) ? within(1, 100, value) : /^[a-z.]{1,20}$/.test(value);
    return within(2, 5001, calls.length) && calls.every(isAllowed);
  },
  outsider: listed,
  wrong: [
    {
      mistake: 'a visit replaces only one of the pages ahead',
      failsOn: history(['visit', 'a'], ['visit', 'b'], ['back', 2], ['visit', 'c'], ['forward', 1]),
      code: swift`
        class BrowserHistory {
            var pages: [String]
            var at = 0
            init(_ homepage: String) { pages = [homepage] }
            func visit(_ url: String) {
                at += 1
                if at == pages.count { pages.append(url) } else { pages[at] = url }
            }
            func back(_ steps: Int) -> String {
                at = max(0, at - steps)
                return pages[at]
            }
            func forward(_ steps: Int) -> String {
                at = min(pages.count - 1, at + steps)
                return pages[at]
            }
        }
      `,
    },
    {
      mistake: 'finds its place by the address',
      failsOn: history(['visit', 'a'], ['visit', 'home'], ['back', 1]),
      code: javascript`
        class BrowserHistory {
          constructor(homepage) { this.pages = [homepage]; this.page = homepage; }
          get at() { return this.pages.indexOf(this.page); }
          visit(url) { this.pages.splice(this.at + 1, Infinity, url); this.page = url; }
          back(steps) { return (this.page = this.pages[Math.max(0, this.at - steps)]); }
          forward(steps) { return (this.page = this.pages[this.at + steps] ?? this.pages.at(-1)); }
        }
      `,
    },
    {
      mistake: 'going too far back does not move',
      failsOn: history(['visit', 'a'], ['visit', 'b'], ['back', 3], ['forward', 1]),
      code: edited(
        listed,
        'self.at = max(0, self.at - steps)',
        'if steps > self.at: return self.pages[0]\n        self.at -= steps',
      ),
    },
  ],
} satisfies Shape;
