import { describe, expect, test } from 'vitest';
import { openJudge, usableLanguages } from '../open-judge';
import { ANY_LENGTH, SUM, task } from '../table/tasks';
import { stepThrough } from './support';

const judge = await openJudge({ onlyLanguages: ['cpp'] });
const step = (given, source) => stepThrough(judge, given, 'cpp', source);

const ROWS = task(
  {
    mode: 'class',
    name: 'Rows',
    calls: { min: 1, max: 9 },
    methods: [
      {
        name: 'add',
        returns: 'int[][]',
        parameters: [{ name: 'row', type: 'int[]', size: [ANY_LENGTH] }],
      },
    ],
  },
  [],
  [['["Rows","add","add"]\n[[],[[1]],[[2]]]', '[null,[[1,0]],[[1,0],[2,0]]]']],
);

describe.concurrent.runIf(process.arch === 'x64' && usableLanguages(judge).length > 0)(
  'C++',
  () => {
    test("shows the library's containers, and what functions return", async () => {
      const { steps, returns } = await step(
        SUM,
        `#include <bits/stdc++.h>
#define int long long
using namespace std;
struct Base { int id = 1; virtual ~Base() {} };
struct Item : Base { string name = "a name that is too long to be inline"; };
vector<int> lists[2];
pair<int, double> both() { return {1, 0.5}; }
tuple<char, bool> few() { return {'a', true}; }
string text() { return "ab"; }
signed main() {
  ios::sync_with_stdio(false);
  vector<bool> bits{true, false}; array<int, 2> fixed{1, 2}; list<string> words{text(), ""};
  deque<int> ends(100, 7); ends.push_front(6); ends.erase(ends.begin() + 2, ends.end());
  stack<int> pile({1, 2}); queue<int> line({3}); priority_queue<int> heap; heap.push(4); heap.push(5);
  multiset<int, greater<>> bag{1, 2, 2}; map<string, vector<int>> byName{{"b", {}}, {"a", {1}}};
  unordered_set<long double> seen{1.5}; unordered_map<char, int> counts{{'x', 2}};
  auto [whole, half] = both(); auto three = few(); bitset<3> mask(1); Item item;
  auto owned = make_unique<Item>(); int &alias = fixed[1]; lists[1].push_back(alias);
  string *pairOf = new string[2], brief = "hi"; const char *inside = brief.c_str();
  cout << 3;
  return 0;
}`,
      );
      const item = '{id:1,name:"a name that is too long to be inline"}';
      const shown = {
        bits: '[true,false]',
        fixed: '[1,2]',
        words: '["ab",""]',
        ends: '[6,7]',
        pile: '[1,2]',
        line: '[3]',
        heap: '[5,4]',
        bag: '{2,2,1}',
        byName: '{"a":[1],"b":[]}',
        seen: '{1.5}',
        counts: "{'x':2}",
        whole: '1',
        half: '0.5',
        three: "['a',true]",
        mask: '[true,false,false]',
        item,
        owned: item,
        alias: '2',
        pairOf: '["",""]',
        brief: '"hi"',
        inside: '"hi"',
      };
      const last = steps.findLast(({ depth }) => depth === 1);
      expect([last.variables, last.globals, last.output]).toEqual([
        shown,
        { lists: '[[],[2]]' },
        '3',
      ]);
      // Their destructors have run by now.
      expect(returns.at(-1).variables).toEqual(shown);
      expect(returns.map(({ returned }) => returned)).toEqual([
        '"ab"',
        '[1,0.5]',
        "['a',true]",
        '0',
      ]);
    });

    test('steps through templates, lambdas and exceptions', async () => {
      const { steps } = await step(
        SUM,
        `#include <cstdio>
template <class Number> Number twice(Number n) {
  Number sum = 0;
  for (int i = 0; i < 2; i++)
    sum += n;
  return sum;
}
int main() {
  int total = 0;
  auto down = [&](auto &self, int n) -> void {
    if (n == 0) throw 1;
    self(self, n - 1);
  };
  auto add = [&](int n) {
    return total += n;
  };
  try {
    down(down, 1);
  } catch (int one) {
    add(one + twice(one));
  }
  struct Made { int n = 1; } *many = new Made[20000];
  std::printf("%d", total * many->n);
}`,
      );
      expect(steps.map(({ line }) => line)).toEqual([
        ...[9, 14, 18, 11, 12, 11, 20, 3, 4, 5, 4, 5, 4, 6, 15, 22, 23],
      ]);
      expect(steps.filter(({ loop }) => loop).map(({ line }) => line)).toEqual([4, 4, 4]);
      expect(steps[5]).toMatchObject({ calls: ['main', 'down', 'down'], variables: { n: '0' } });
      expect(steps[6]).toMatchObject({ calls: ['main'], variables: { total: '0', one: '1' } });
      expect(steps.at(-3)).toMatchObject({
        calls: ['main', 'add'],
        variables: { n: '3', total: '0' },
      });
    });

    test('a vector keeps its id when it is moved, grown and returned', async () => {
      const { steps, returns, timeline, verdict } = await step(
        ROWS,
        `class Rows {
  vector<vector<int>> all; static const int LOWEST = -5;
  vector<int> padded(vector<int> row) {
    vector<int> made = row;
    made.push_back(max(-9, LOWEST) + 5);
    return made;
  }
 public:
  vector<vector<int>> add(vector<int> &row) {
    all.push_back(padded(row));
    return all;
  }
};`,
      );
      expect([verdict, steps[0].variables]).toEqual(['AC', { this: '{all:[]}', row: '[1]' }]);
      const made = steps
        .filter(({ line }) => line === 5)
        .map(({ index }) => Object.fromEntries(timeline.frameAt(index).variables).made);
      const answer = returns.at(-1);
      expect(answer).toMatchObject({ line: 11, depth: 1, returned: '[[1,0],[2,0]]' });
      expect(timeline.objectAt(answer.index, answer.returns).items).toEqual(made);
      expect(answer.returns).toBe(returns[1].returns);
    });
  },
);
