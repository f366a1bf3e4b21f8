import { describe, expect, test } from 'vitest';
import { codeLinesOf } from '@/app/_components/stepper/reading/code-lines';
import { sceneAt } from '@/app/_components/stepper/reading/scene';
import { stackRowsOf } from '@/app/_components/stepper/reading/stack-rows';
import { evaluate, subscriptsIn } from '@/app/_components/stepper/reading/subscripts';
import { played } from '../../support/played-recording';

/** The scene at the last step of a function. */
function sceneOf(body, options?) {
  const run = played((tools) => tools.call('f', () => body(tools)), options);
  const scene = sceneAt(run, run.at(run.last));
  const variables = scene.groups.flatMap((group) => group.variables);
  return { ...scene, ...Object.fromEntries(variables.map((each) => [each.names.join(), each])) };
}

const pointersOf = ({ pointers }) =>
  pointers.map(({ name, index }) => `${name}@${index}`).join(' ');
const textsOf = (items) =>
  items.map(({ text, isChanged }) => text + (isChanged ? '*' : '')).join(' ');

describe('subscripts', () => {
  test.for([
    ['python', 'dp[i][j - 1] = self.cost[a[k]]  # b[i]', 'dp[i][j-1] self.cost[a[k]] a[k]'],
    ['python', 'print("a[i]", s[lo:hi], m[r, c], [i])', 's[lo|hi] m[r][c]'],
    ['java', 'rows.get(i).set(j, s.charAt(k++)); /* a[i] */', 'rows[i][j] s[k]'],
    ['c', 'int a[n], *b[m], c = f(x, d[i]), e = g[j];', 'd[i] g[j]'],
    [
      'cpp',
      'vector<pair<int, int>> near[n]; cin >> a[i]; return s->v[--s->top];',
      'a[i] s.v[s->top]',
    ],
    ['cpp', 'if (x) a[i] = 1; else b[j] = v.at(k);', 'a[i] b[j] v[k]'],
  ])('in %s: %s', ([language, line, expected]) => {
    const found = subscriptsIn(codeLinesOf(line, language)[0], language);
    expect(
      found
        .map(({ of, indices }) => of + indices.map((each) => `[${each.join('|')}]`).join(''))
        .join(' '),
    ).toBe(expected);
  });

  test('comments and strings of several lines keep the lines in place', () => {
    expect(codeLinesOf('a /* x\r\ny */ b\n"//" c', 'c')).toEqual(['a  ', ' b', '"" c']);
    expect(codeLinesOf('"""x\ny[i]"""\nz', 'python')).toEqual(['""', '', 'z']);
  });

  test('only what every language agrees on is worked out', () => {
    const valueOf = (name) => ({ n: 5, i: 2, 's.top': 1 })[name] ?? null;
    const indices = ['n-1-i', '2*i+1', '-i', 's->top-1', 'n/2', 'f(i)', 'n-(i+1)', 'k', 'i**2'];
    expect(indices.map((index) => evaluate(index, valueOf))).toEqual([
      2,
      5,
      -2,
      0,
      null,
      null,
      null,
      null,
      null,
    ]);
  });
});

describe('indices', () => {
  const source =
    'def f():\n  a[lo] + a[lo + 1] + s[k - 1]\n  g[n - 1 - c][r] + a[-1]\n  g[r][c]\ndef other():\n  a[i]';
  const at = (line) =>
    sceneOf(
      ({ at, call }) => {
        const a = [5, 6, 7];
        at(2, {
          a,
          alias: a,
          g: [
            [1, 2],
            [3, 4],
          ],
          s: 'xy',
          name: 'xy',
          i: 0,
          lo: 1,
          k: 1,
          n: 2,
          r: 0,
          c: 1,
        });
        call('other', () => at(6));
        at(line);
      },
      { source },
    );

  test("come from the function's own subscripts, and never from a name", () => {
    const scene = at(4);
    expect(pointersOf(scene['a,alias'].value.axis)).toBe('lo@1');
    expect(pointersOf(scene.s.value.axis)).toBe('k-1@0');
    expect(scene.name.value).toEqual({ kind: 'plain', text: '"xy"' });
    expect(scene.g.value.axes.map(pointersOf)).toEqual(['r@0', 'r@0 c@1']);
    expect(scene.g.value.named).toEqual([[0, 1]]);
  });

  test('include a longer expression while its line is the current one', () => {
    const scene = at(3);
    expect(pointersOf(scene.g.value.axes[0])).toBe('n-1-c@0 r@0');
    expect(scene['a,alias'].value.named).toEqual([[2]]);
  });
});

describe('values', () => {
  test('have what the last line changed marked, and nothing in one that is new', () => {
    const scene = sceneOf(({ at }) => {
      const row = [0, 0];
      const [grid, stack, seen, ages, self] = [
        [row, row],
        [1],
        new Set([1]),
        new Map([
          ['a', 1],
          ['b', 1],
        ]),
        { items: [1], top: 0 },
      ];
      at(1, { grid, stack, seen, ages, self, same: 1, point: { x: 1, y: 2 } });
      row[1] = 5;
      stack.push(2);
      seen.add(2);
      ages.set('b', 2);
      self.top = 1;
      at(2, { fresh: [1] });
    });
    expect(scene.grid.value.rows.map(textsOf)).toEqual(['0 5*', '0 5*']);
    expect(scene.grid.value.sameRows).toEqual([0, 1]);
    expect([scene.stack, scene.fresh].map(({ value }) => textsOf(value.items))).toEqual([
      '1 2*',
      '1',
    ]);
    expect(
      [scene.seen, scene.ages, scene.point].map(({ value }) => textsOf(value.entries)),
    ).toEqual(['1 2*', '1 2*', '1 2']);
    const changed = scene.groups[0].variables.filter(({ isChanged }) => isChanged);
    expect(changed.map(({ names }) => names[0])).toEqual([
      'grid',
      'stack',
      'seen',
      'ages',
      'self.top',
      'fresh',
    ]);
  });

  test('that are large show the part in use, and follow their index', () => {
    const scene = sceneOf(
      ({ at }) => {
        const sheet = Array.from({ length: 64 }, () => Array(64).fill(0));
        sheet[5][1] = 1;
        const full = Array.from({ length: 60 }, (_, row) =>
          Array.from({ length: 60 }, (_, column) => row + column),
        );
        at(1, { sheet, full, buffer: [7, 8, ...Array(998).fill(0)], i: 40, j: 2 });
      },
      { source: 'full[i][j]' },
    );
    const spans = (axes) => axes.map(({ from, to, length }) => [from, to, length]);
    expect(spans(scene.sheet.value.axes)).toEqual([
      [0, 7, 64],
      [0, 4, 64],
    ]);
    expect(spans(scene.full.value.axes)).toEqual([
      [24, 48, 60],
      [0, 24, 60],
    ]);
    expect(spans([scene.buffer.value.axis])).toEqual([[0, 4, 1000]]);
  });

  test('of an enclosing call show where the inner one names them', () => {
    const run = played(
      ({ at, call }) =>
        call('outer', () => [
          at(1, { grid: [1], other: 2, i: 9 }),
          call('inner', () => at(2, { i: 0 })),
        ]),
      { source: 'inner(other);\ngrid[i];', language: 'javascript' },
    );
    const [own, outer] = sceneAt(run, run.at(1)).groups;
    expect([own, outer].map(({ variables }) => variables.map(({ names }) => names[0]))).toEqual([
      ['i'],
      ['grid'],
    ]);
    expect(pointersOf(outer.variables[0].value.axis)).toBe('i@0');
  });
});

describe('nodes', () => {
  const listOf = (...values) => values.reduceRight((next, val) => ({ val, next }), null);
  const nameOf = ({ label, pointers, isChanged, isRepeated }) =>
    label +
    pointers.map((name) => `<${name}`).join('') +
    (isChanged ? '*' : '') +
    (isRepeated ? '!' : '');
  const chainsOf = ({ chains }) => {
    const all = chains.flatMap(({ nodes }) => nodes);
    return chains.map(
      ({ nodes, end }) =>
        `${nodes.map(nameOf).join(' ')} → ${all.find(({ id }) => id === end)?.label ?? end}`,
    );
  };

  test('a half-reversed list is two runs', () => {
    const scene = sceneOf(({ at }) => {
      const head = listOf(1, 2, 3);
      const [second, third] = [head.next, head.next.next];
      head.next = null;
      at(1, { head, second, third });
      second.next = head;
      at(2);
    });
    expect(chainsOf(scene)).toEqual(['2<second* 1<head → null', '3<third → null']);
  });

  test('a circle and a shared tail lead back to a node that is shown once', () => {
    const [ring, one] = [listOf(1, 2), listOf(5, 6)];
    ring.next.next = ring;
    const scene = sceneOf(({ at }) => at(1, { ring, lists: [one, { val: 7, next: one.next }] }));
    expect(chainsOf(scene)).toEqual(['5<lists[0] 6 → null', '7<lists[1] → 6', '1<ring 2 → 1']);
  });

  test('a list that is too long is text, and a pair of bounds is no tree', () => {
    const scene = sceneOf(({ at }) =>
      at(1, { head: listOf(...Array(70).keys()), range: { left: 0, right: 9 } }),
    );
    expect([scene.chains, scene.trees, scene.head.value.kind, scene.range.value.kind]).toEqual([
      [],
      [],
      'text',
      'record',
    ]);
  });

  test('an inner call shows the whole tree, with a shared node and a link upwards repeated', () => {
    const leaf = (val) => ({ val, left: null, right: null });
    const root = { ...leaf(1), left: leaf(2) };
    root.right = root.left;
    root.left.left = root;
    const run = played(({ at, call }) =>
      call('f', () => [
        at(1, { root, apart: leaf(9) }),
        call('g', () => at(2, { node: root.left })),
      ]),
    );
    const { trees } = sceneAt(run, run.at(1));
    expect(
      trees.map(({ layout, nodes }) =>
        layout.nodes.map(({ route, label }) => `${route}:${nameOf(nodes[label])}`),
      ),
    ).toEqual([[':1', '0:2<node', '00:1!', '1:2!']]);
  });

  test("a recursion past the last node keeps its caller's picture", () => {
    const run = played(({ at, call }) =>
      call('f', () => [at(1, { node: listOf(1) }), call('f', () => at(1, { node: null }))]),
    );
    expect(chainsOf(sceneAt(run, run.at(1)))).toEqual(['1 → null']);
  });
});

test('a deep stack keeps its ends and the chosen call, and leaves out no single one', () => {
  const rows = (deepest, chosen) =>
    stackRowsOf(deepest, chosen)
      .map((row) => row.depth ?? `${row.innermost}-${row.outermost}`)
      .join(' ');
  expect(rows(6, 6)).toBe('6 5 4 3 2 1 0');
  expect(rows(900, 50)).toBe('900 899 898 897 896-52 51 50 49 48-2 1 0');
});
