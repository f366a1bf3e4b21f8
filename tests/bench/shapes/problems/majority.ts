// An array with a promise that only the reference's assertion holds.
import { edited, java, javascript, python } from '../code';
import { argumentsOf, asArguments, type Shape, sizeAt, within } from '../shape';

const voting = python`
  def majorityElement(nums):
      leader, lead = nums[0], 1
      for x in nums[1:]:
          lead += 1 if x == leader else -1
          if lead == 0:
              leader, lead = x, 1
      return leader
`;

export default {
  statement: 'One value fills more than half of the array. Return it.',
  call: { mode: 'function', name: 'majorityElement', returns: 'int' },
  input: {
    parameters: [
      { name: 'nums', type: 'int[]', size: [{ min: 1, max: 50_000 }], min: -1e9, max: 1e9 },
    ],
  },
  programs: {
    reference: python`
      def majorityElement(nums):
          value, count = Counter(nums).most_common(1)[0]
          assert 2 * count > len(nums)
          return value
    `,
  },
  writtenTests: ['[2,2,1,2]', '[7]', '[-4,9,-4]'],
  randomTest(dice, scale) {
    const others = dice.ints(sizeAt(scale, 24_000), -1e9, 1e9);
    const majority = Array(others.length + dice.int(1, 3)).fill(dice.int(-1e9, 1e9));
    return asArguments(dice.shuffled([...others, ...majority]));
  },
  isValid(input) {
    const [nums] = argumentsOf(input);
    const median = nums.toSorted((first, second) => first - second)[nums.length >> 1];
    const count = nums.filter((value) => value === median).length;
    return within(1, 50_000, nums.length) && within(-1e9, 1e9, nums) && 2 * count > nums.length;
  },
  outsider: voting,
  wrong: [
    {
      mistake: 'half, rounded down, is enough',
      failsOn: '[1,2,2]',
      code: javascript`
        function majorityElement(nums) {
          const counts = {};
          for (const x of nums) {
            counts[x] = (counts[x] ?? 0) + 1;
            if (counts[x] >= Math.floor(nums.length / 2)) return x;
          }
        }
      `,
    },
    {
      mistake: 'a new leader starts with no vote',
      failsOn: '[1,2,3,3,3]',
      code: edited(voting, 'leader, lead = x, 1', 'leader = x'),
    },
    {
      mistake: 'boxed integers compared with ==',
      failsOn: '[200,200,1]',
      code: java`
        class Solution {
            public int majorityElement(int[] nums) {
                Integer leader = null;
                int lead = 0;
                for (Integer x : nums) {
                    if (lead == 0) leader = x;
                    lead += x == leader ? 1 : -1;
                }
                return leader;
            }
        }
      `,
    },
  ],
} satisfies Shape;
