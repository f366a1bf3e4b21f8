// An array that is changed in place.
import { c, cpp, edited, javascript } from '../code';
import { argumentsOf, asArguments, type Shape, sizeAt, within } from '../shape';

const reference = javascript`
  function nextPermutation(nums) {
    let pivot = nums.length - 2;
    while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) pivot--;
    if (pivot >= 0) {
      const larger = nums.findLastIndex((x) => x > nums[pivot]);
      [nums[pivot], nums[larger]] = [nums[larger], nums[pivot]];
    }
    nums.push(...nums.splice(pivot + 1).reverse());
  }
`;

export default {
  statement: 'Rearrange the array into the next larger order. After the last comes the first.',
  call: { mode: 'in-place', name: 'nextPermutation', parameter: 'nums' },
  input: {
    parameters: [{ name: 'nums', type: 'int[]', size: [{ min: 1, max: 100 }], min: 0, max: 100 }],
  },
  programs: { reference },
  writtenTests: ['[1,3,2]', '[3,2,1]', '[1,1,5]'],
  randomTest: (dice, scale) => asArguments(dice.ints(sizeAt(scale, 100), 0, 100)),
  isValid(input) {
    const [nums] = argumentsOf(input);
    return within(1, 100, nums.length) && within(0, 100, nums);
  },
  outsider: cpp`
    class Solution {
    public:
        void nextPermutation(vector<int>& nums) { next_permutation(nums.begin(), nums.end()); }
    };
  `,
  wrong: [
    {
      mistake: 'swaps the pivot with its equal',
      failsOn: '[1,5,1]',
      code: edited(reference, 'x > nums[pivot]', 'x >= nums[pivot]'),
    },
    {
      mistake: 'sorts the tail as text',
      failsOn: '[1,10,9,2]',
      code: edited(reference, '.reverse()', '.sort()'),
    },
    {
      mistake: 'the last order stays',
      failsOn: '[2,1]',
      code: c`
        static void swap(int* a, int* b) { int kept = *a; *a = *b; *b = kept; }
        void nextPermutation(int* nums, int numsSize) {
            int i = numsSize - 2, j = numsSize - 1;
            while (i >= 0 && nums[i] >= nums[i + 1]) i--;
            if (i < 0) return;
            while (nums[j] <= nums[i]) j--;
            swap(nums + i, nums + j);
            for (i++, j = numsSize - 1; i < j; i++, j--) swap(nums + i, nums + j);
        }
      `,
    },
  ],
} satisfies Shape;
