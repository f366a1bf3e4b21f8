// Slow and hungry programs of known order. The orders and the lines are model-labelled.
import { c, type Code, cpp, java, javascript, python } from '../shapes/code';
import * as problems from './problems';

export interface Known {
  name: string;
  problem: problems.Problem;
  /** Null if it has no name, and then none must be given. */
  order: string | null;
  gauge?: 'memory';
  /** `HERE` marks each line that may be blamed. */
  code: Code;
}

/** The job's settings were chosen on these. */
export const TUNING_SET: Known[] = [
  {
    name: 'in list',
    problem: problems.distinct,
    order: 'quadratic',
    code: python`
      def solve(nums):
          seen = []
          for x in nums:
              if x not in seen:  # HERE
                  seen.append(x)
          return len(seen)
    `,
  },
  {
    name: 'scan for the next greater',
    problem: problems.nextGreater,
    order: 'quadratic',
    code: javascript`
      function solve(nums) {
        let sum = 0;
        for (let i = 0; i < nums.length; i++) {
          let j = i + 1;
          while (j < nums.length && nums[j] <= nums[i]) j++; // HERE
          if (j < nums.length) sum += j - i;
        }
        return sum;
      }
    `,
  },
  {
    name: 'three loops',
    problem: problems.triples,
    order: 'cubic',
    code: java`
      class Solution {
          public long solve(int[] nums) {
              long count = 0;
              for (int i = 0; i < nums.length; i++)
                  for (int j = i + 1; j < nums.length; j++)
                      for (int k = j + 1; k < nums.length; k++) // HERE
                          if (nums[i] + nums[j] + nums[k] == 0) count++; // HERE
              return count;
          }
      }
    `,
  },
  {
    name: 'recursive Fibonacci',
    problem: problems.fibonacci,
    order: 'exponential',
    code: python`
      def solve(n):
          if n <= 2:  # HERE
              return 1  # HERE
          return solve(n - 1) + solve(n - 2)  # HERE
    `,
  },
  {
    name: 'trial division of each, n√n',
    problem: problems.divisorPairs,
    order: null,
    code: c`
      long long solve(int n) {
        long long count = 0;
        for (int x = 1; x <= n; x++)
          for (int d = 1; d * d <= x; d++) // HERE
            if (x % d == 0) count += d * d == x ? 1 : 2; // HERE
        return count;
      }
    `,
  },
  {
    name: 'every prefix kept',
    problem: problems.distinct,
    order: 'quadratic',
    gauge: 'memory',
    code: python`
      def solve(nums):
          prefixes = []
          for i in range(len(nums)):
              prefixes.append(nums[: i + 1])  # HERE
          return len(set(prefixes[-1]))
    `,
  },
];

export const HELD_OUT_SET: Known[] = [
  {
    name: 'pop(0)',
    problem: problems.distinct,
    order: 'quadratic',
    code: python`
      def solve(nums):
          seen = set()
          while nums:
              x = nums.pop(0)  # HERE
              seen.add(x)
          return len(seen)
    `,
  },
  {
    name: 'prepending to a string',
    problem: problems.reversed,
    order: 'quadratic',
    code: python`
      def solve(s):
          result = ""
          for letter in s:
              result = letter + result  # HERE
          return result
    `,
  },
  {
    name: 'string concatenation',
    problem: problems.reversed,
    order: 'quadratic',
    code: java`
      class Solution {
          public String solve(String s) {
              String result = "";
              for (int i = s.length() - 1; i >= 0; i--) {
                  result += s.charAt(i); // HERE
              }
              return result;
          }
      }
    `,
  },
  {
    name: 'indexOf in filter',
    problem: problems.distinct,
    order: 'quadratic',
    code: {
      language: 'typescript',
      source: `function solve(nums: number[]): number {
  const firsts = nums.filter((x, i) => nums.indexOf(x) === i); // HERE
  return firsts.length;
}
`,
    },
  },
  {
    name: 'insertion sort',
    problem: problems.distinctOnStdin,
    order: 'quadratic',
    code: c`
      #include <stdio.h>
      int a[200000];
      int main(void) {
        int n, count = 1;
        scanf("%d", &n);
        for (int i = 0, x, j; i < n; i++) {
          scanf("%d", &x);
          for (j = i; j > 0 && a[j - 1] > x; j--) // HERE
            a[j] = a[j - 1]; // HERE
          a[j] = x;
        }
        for (int i = 1; i < n; i++) count += a[i] != a[i - 1];
        printf("%d\n", count);
      }
    `,
  },
  {
    name: 'a vector passed by value, from a generator',
    problem: problems.distinctByGenerator,
    order: 'quadratic',
    code: cpp`
      #include <bits/stdc++.h>
      using namespace std;
      __attribute__((noinline)) bool isNew(vector<int> a, int i) { return !i || a[i] != a[i - 1]; } // HERE
      int main() {
        int n, count = 0;
        cin >> n;
        vector<int> a(n);
        for (int& x : a) cin >> x;
        sort(a.begin(), a.end());
        for (int i = 0; i < n; i++) count += isNew(a, i); // HERE
        cout << count;
      }
    `,
  },
  {
    name: 'Scanner and ArrayList.contains',
    problem: problems.distinctOnStdin,
    order: 'quadratic',
    code: java`
      import java.util.*;
      public class Main {
          public static void main(String[] args) {
              Scanner in = new Scanner(System.in);
              List<Integer> seen = new ArrayList<>();
              for (int n = in.nextInt(); n > 0; n--) {
                  int x = in.nextInt();
                  if (!seen.contains(x)) seen.add(x); // HERE
              }
              System.out.println(seen.size());
          }
      }
    `,
  },
  {
    name: 'all pairs, with a reference that refuses',
    problem: problems.twoSum,
    order: 'quadratic',
    code: python`
      def solve(nums, target):
          for i in range(len(nums)):
              for j in range(i + 1, len(nums)):  # HERE
                  if nums[i] + nums[j] == target:  # HERE
                      return j
    `,
  },
  {
    name: 'each window summed anew',
    problem: problems.window,
    order: 'quadratic',
    code: python`
      n, k = map(int, input().split())
      nums = list(map(int, input().split()))
      best = None
      for i in range(n - k + 1):
          total = sum(nums[i : i + k])  # HERE
          if best is None or total > best:
              best = total
      print(best)
    `,
  },
  {
    name: 'replace until empty, from a sampler',
    problem: problems.brackets,
    order: 'quadratic',
    code: python`
      def solve(s):
          rounds = 0
          while s:
              s = s.replace("()", "")  # HERE
              rounds += 1
          return rounds
    `,
  },
  {
    name: 'all edges scanned for each node',
    problem: problems.reach,
    order: 'quadratic',
    code: javascript`
      const [n, m, ...ends] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
      const reached = new Set([1]);
      for (const node of reached) {
        for (let i = 0; i < 2 * m; i++) { // HERE
          if (ends[i] === node) reached.add(ends[i ^ 1]); // HERE
        }
      }
      console.log(reached.size);
    `,
  },
  {
    name: 'three loops',
    problem: problems.triples,
    order: 'cubic',
    code: cpp`
      long long solve(vector<int>& nums) {
        long long count = 0;
        int n = nums.size();
        for (int i = 0; i < n; i++)
          for (int j = i + 1; j < n; j++)
            for (int k = j + 1; k < n; k++) // HERE
              count += nums[i] + nums[j] + nums[k] == 0; // HERE
        return count;
      }
    `,
  },
  {
    name: 'count in two loops',
    problem: problems.triples,
    order: 'cubic',
    code: python`
      def solve(nums):
          count = 0
          for i in range(len(nums)):
              for j in range(i + 1, len(nums)):
                  count += nums[j + 1 :].count(-nums[i] - nums[j])  # HERE
          return count
    `,
  },
  {
    name: 'every subset',
    problem: problems.subsets,
    order: 'exponential',
    code: javascript`
      function solve(nums, i = 0, sum = 0) {
        if (i === nums.length) return sum === 0 ? 1 : 0; // HERE
        return solve(nums, i + 1, sum) + solve(nums, i + 1, sum + nums[i]); // HERE
      }
    `,
  },
  {
    name: 'recursive Fibonacci',
    problem: problems.fibonacci,
    order: 'exponential',
    code: c`
      long long solve(int n) {
        if (n <= 2) return 1; // HERE
        return solve(n - 1) + solve(n - 2); // HERE
      }
    `,
  },
  {
    name: 'every permutation',
    problem: problems.factorial,
    order: 'exponential',
    code: python`
      def solve(n):
          count = 0
          for _ in itertools.permutations(range(n)):  # HERE
              count += 1  # HERE
          return count
    `,
  },
  {
    name: 'a loop for a formula',
    problem: problems.sumUpTo,
    order: 'linear',
    code: python`
      def solve(n):
          total = 0
          for i in range(n + 1):  # HERE
              total += i  # HERE
          return total
    `,
  },
  {
    name: 'every divisor up to n',
    problem: problems.isPrime,
    order: 'linear',
    code: java`
      class Solution {
          public long solve(int n) {
              for (int d = 2; d < n; d++) // HERE
                  if (n % d == 0) return 0; // HERE
              return n > 1 ? 1 : 0;
          }
      }
    `,
  },
  {
    name: 'harmonic loops, n log n',
    problem: problems.divisorPairs,
    order: 'linear',
    code: python`
      def solve(n):
          count = 0
          for d in range(1, n + 1):
              for multiple in range(d, n + 1, d):  # HERE
                  count += 1  # HERE
          return count
    `,
  },
  {
    name: 'sorting twenty times over, n log n',
    problem: problems.distinctOnStdin,
    order: 'linear',
    code: cpp`
      #include <bits/stdc++.h>
      using namespace std;
      int main() {
        int n;
        cin >> n;
        vector<int> a(n), b;
        for (int& x : a) cin >> x;
        for (int round = 0; round < 20; round++) {
          multiset<int> sorted(a.begin(), a.end()); // HERE
          b.assign(sorted.begin(), sorted.end()); // HERE
        } // HERE
        cout << unique(b.begin(), b.end()) - b.begin();
      }
    `,
  },
  {
    name: 'trial division of each, n√n',
    problem: problems.divisorPairs,
    order: null,
    code: python`
      def solve(n):
          count = 0
          for x in range(1, n + 1):
              for d in range(1, math.isqrt(x) + 1):  # HERE
                  if x % d == 0:  # HERE
                      count += 1 if d * d == x else 2
          return count
    `,
  },
  {
    name: 'trial division of each, n√n',
    problem: problems.divisorPairs,
    order: null,
    code: java`
      class Solution {
          public long solve(int n) {
              long count = 0;
              for (int x = 1; x <= n; x++)
                  for (int d = 1; d * d <= x; d++) // HERE
                      if (x % d == 0) count += d * d == x ? 1 : 2; // HERE
              return count;
          }
      }
    `,
  },
  {
    name: 'a list of every number',
    problem: problems.sumUpTo,
    order: 'linear',
    gauge: 'memory',
    code: python`
      def solve(n):
          numbers = list(range(n + 1))  # HERE
          return sum(numbers)
    `,
  },
  {
    name: 'an adjacency matrix',
    problem: problems.reach,
    order: 'quadratic',
    gauge: 'memory',
    code: cpp`
      #include <bits/stdc++.h>
      using namespace std;
      int main() {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> joined(n + 1, vector<int>(n + 1)); // HERE
        for (int a, b; m-- && cin >> a >> b;) joined[a][b] = joined[b][a] = 1;
        vector<int> queue{1}, seen(n + 1);
        seen[1] = 1;
        for (size_t i = 0; i < queue.size(); i++)
          for (int next = 1; next <= n; next++)
            if (joined[queue[i]][next] && !seen[next]++) queue.push_back(next);
        cout << queue.size();
      }
    `,
  },
  {
    name: 'a table of all pairs',
    problem: problems.distinct,
    order: 'quadratic',
    gauge: 'memory',
    code: java`
      class Solution {
          public long solve(int[] nums) {
              int n = nums.length, count = 0;
              int[][] equalBefore = new int[n][n + 1]; // HERE
              for (int i = 0; i < n; i++) {
                  for (int j = 0; j < i; j++)
                      equalBefore[i][j + 1] = equalBefore[i][j] + (nums[i] == nums[j] ? 1 : 0);
                  if (equalBefore[i][i] == 0) count++;
              }
              return count;
          }
      }
    `,
  },
  {
    name: 'every subset’s sum kept',
    problem: problems.subsets,
    order: 'exponential',
    gauge: 'memory',
    code: javascript`
      function solve(nums) {
        let sums = [0];
        for (const x of nums) sums = sums.concat(sums.map((sum) => sum + x)); // HERE
        return sums.reduce((count, sum) => count + (sum === 0), 0);
      }
    `,
  },
];
