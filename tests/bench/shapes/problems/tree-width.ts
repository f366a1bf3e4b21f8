// A binary tree, with a promise about the answer that the reference asserts.
import { edited, java, javascript, python } from '../code';
import { argumentsOf, asArguments, INT, type Shape, sizeAt, times, within } from '../shape';

const reference = python`
  def widthOfBinaryTree(root):
      level, widest = [(root, 0)], 0
      while level:
          width = level[-1][1] - level[0][1] + 1
          widest = max(widest, width)
          level = [(child, 2 * at + side) for node, at in level
                   for side, child in enumerate((node.left, node.right)) if child]
      assert widest < 2 ** 31
      return widest
`;

export default {
  statement: `A level's width is the number of places from its first node to its last, empty ones
    included. Return the largest width, which fits in 32 bits.`,
  call: { mode: 'function', name: 'widthOfBinaryTree', returns: 'int' },
  input: {
    parameters: [
      { name: 'root', type: 'tree', size: [{ min: 1, max: 3000 }], min: -100, max: 100 },
    ],
  },
  programs: { reference },
  writtenTests: ['[4,2,6,1,3,5]', '[0]', '[1,2,3,4,null,null,5,6,null,7]'],
  randomTest(dice, scale) {
    const values: (number | null)[] = [dice.int(-100, 100)];
    for (let left = sizeAt(scale, 2999), places = 2; left > 0;) {
      const isEmpty = places > 1 && dice.int(1, 5) === 1;
      values.push(isEmpty ? null : dice.int(-100, 100));
      places += isEmpty ? -1 : 1;
      if (!isEmpty) left--;
    }
    return asArguments(values);
  },
  isValid(input) {
    const [values] = argumentsOf(input);
    const nodes = values.filter((value) => value !== null);
    for (let places = [0n], next = 0; places.length > 0;) {
      const taken = places.filter(() => (values[next++] ?? null) !== null);
      if (taken.length > 0 && taken.at(-1)! - taken[0] >= INT.max) return false;
      places = taken.flatMap((place) => [2n * place, 2n * place + 1n]);
    }
    return within(1, 3000, nodes.length) && within(-100, 100, nodes);
  },
  // Its places overflow, and their differences are right all the same.
  outsider: java`
    class Solution {
        private final List<Integer> firsts = new ArrayList<>();
        public int widthOfBinaryTree(TreeNode root) { return widest(root, 0, 0); }
        private int widest(TreeNode node, int depth, int at) {
            if (node == null) return 0;
            if (depth == firsts.size()) firsts.add(at);
            int left = widest(node.left, depth + 1, 2 * at);
            int right = widest(node.right, depth + 1, 2 * at + 1);
            return Math.max(at - firsts.get(depth) + 1, Math.max(left, right));
        }
    }
  `,
  wrong: [
    {
      mistake: 'counts nodes and not places',
      failsOn: '[1,2,3,4,null,null,5]',
      code: edited(reference, 'level[-1][1] - level[0][1] + 1', 'len(level)'),
    },
    {
      mistake: 'takes the last level for the widest',
      failsOn: '[1,2,3,4]',
      code: edited(reference, 'max(widest, width)', 'width'),
    },
    {
      mistake: 'places lose precision below depth 53',
      failsOn: asArguments([0, ...times(60, () => [null, 0]).flat(), 0, 0]),
      code: javascript`
        function widthOfBinaryTree(root) {
          let widest = 0;
          for (let level = [[root, 1]]; level.length > 0; ) {
            widest = Math.max(widest, level.at(-1)[1] - level[0][1] + 1);
            level = level
              .flatMap(([node, at]) => [[node.left, 2 * at], [node.right, 2 * at + 1]])
              .filter(([node]) => node);
          }
          return widest;
        }
      `,
    },
  ],
} satisfies Shape;
