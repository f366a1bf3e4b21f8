// The spec leaves out that the array is strictly ascending, as every test is.
import { cpp, javascript, python } from '../code';
import { argumentsOf, asArguments, INT, type Shape, sizeAt, times, within } from '../shape';

export default {
  statement: 'The array is strictly ascending. Write each run of consecutive values as a->b, or a.',
  call: { mode: 'function', name: 'summaryRanges', returns: 'string[]' },
  input: { parameters: [{ name: 'nums', type: 'int[]', size: [{ min: 0, max: 1000 }] }] },
  programs: {
    reference: python`
      def summaryRanges(nums):
          present = set(nums)
          starts = sorted(x for x in present if x - 1 not in present)
          ends = sorted(x for x in present if x + 1 not in present)
          return [str(a) if a == b else f'{a}->{b}' for a, b in zip(starts, ends)]
    `,
  },
  writtenTests: ['[1,2,3,5,7,8]', '[-1]', '[-2147483648,-2147483647,-5]'],
  randomTest(dice, scale) {
    let value = dice.int(-1000, 1000) * dice.pick([1, 1e6]);
    return asArguments(times(sizeAt(scale, 1000), () => (value += dice.pick([1, 1, 2, 30]))));
  },
  isValid(input) {
    const [nums] = argumentsOf(input);
    return (
      nums.length <= 1000 &&
      within(INT.min, INT.max, nums) &&
      nums.slice(1).every((value, index) => nums[index] < value)
    );
  },
  outsider: javascript`
    function summaryRanges(nums) {
      const ranges = [];
      for (let first = 0, last = 0; last < nums.length; last++) {
        if (nums[last + 1] === nums[last] + 1) continue;
        ranges.push(first === last ? String(nums[last]) : nums[first] + '->' + nums[last]);
        first = last + 1;
      }
      return ranges;
    }
  `,
  wrong: [
    {
      mistake: 'the gap overflows',
      failsOn: '[-2147483648,2147483647]',
      code: cpp`
        vector<string> summaryRanges(vector<int>& nums) {
            vector<string> ranges;
            for (size_t first = 0, last = 0; last < nums.size(); last++) {
                if (last + 1 < nums.size() && nums[last + 1] - nums[last] <= 1) continue;
                ranges.push_back(to_string(nums[first]));
                if (first < last) ranges.back() += "->" + to_string(nums[last]);
                first = last + 1;
            }
            return ranges;
        }
      `,
    },
    {
      mistake: 'reads the first of no values',
      failsOn: '[]',
      code: python`
        def summaryRanges(nums):
            runs = [[nums[0], nums[0]]]
            for x in nums[1:]:
                if x == runs[-1][1] + 1:
                    runs[-1][1] = x
                else:
                    runs.append([x, x])
            return [str(a) if a == b else f'{a}->{b}' for a, b in runs]
      `,
    },
    {
      mistake: 'takes a start of 0 for none',
      failsOn: '[0,1]',
      code: javascript`
        function summaryRanges(nums) {
          const ranges = [];
          let start = null;
          nums.forEach((x, i) => {
            if (!start) start = x;
            if (nums[i + 1] === x + 1) return;
            ranges.push(start === x ? String(x) : start + '->' + x);
            start = null;
          });
          return ranges;
        }
      `,
    },
  ],
} satisfies Shape;
