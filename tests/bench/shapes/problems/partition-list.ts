// A linked list that is relinked and returned.
import { c, edited, javascript, python } from '../code';
import { argumentsOf, asArguments, type Shape, sizeAt, within } from '../shape';

const relinking = c`
  struct ListNode* partition(struct ListNode* head, int x) {
      struct ListNode small = {0}, large = {0}, *lastSmall = &small, *lastLarge = &large;
      for (; head; head = head->next) {
          if (head->val < x) lastSmall = lastSmall->next = head;
          else lastLarge = lastLarge->next = head;
      }
      lastLarge->next = NULL;
      lastSmall->next = large.next;
      return small.next;
  }
`;

export default {
  statement:
    'Move the nodes that are less than x before the others, and keep the order in each part.',
  call: { mode: 'function', name: 'partition', returns: 'list' },
  input: {
    parameters: [
      { name: 'head', type: 'list', size: [{ min: 0, max: 200 }], min: -100, max: 100 },
      { name: 'x', type: 'int', min: -200, max: 200 },
    ],
  },
  programs: {
    reference: python`
      def partition(head, x):
          values = []
          while head:
              values.append(head.val)
              head = head.next
          for value in reversed(sorted(values, key=lambda value: value >= x)):
              head = ListNode(value, head)
          return head
    `,
  },
  writtenTests: ['[1,4,2,5]\n3', '[]\n0', '[2,1]\n-200'],
  randomTest: (dice, scale) =>
    asArguments(dice.ints(sizeAt(scale, 200), -100, 100), dice.int(-120, 120)),
  isValid(input) {
    const [values, x] = argumentsOf(input);
    return values.length <= 200 && within(-100, 100, values) && within(-200, 200, x);
  },
  outsider: relinking,
  wrong: [
    {
      mistake: 'leaves a cycle',
      failsOn: '[2,1]\n2',
      code: edited(relinking, 'lastLarge->next = NULL;', ''),
    },
    {
      mistake: 'swaps values, as quicksort does',
      failsOn: '[3,2,1]\n2',
      code: javascript`
        function partition(head, x) {
          for (let node = head, border = head; node; node = node.next) {
            if (node.val >= x) continue;
            [node.val, border.val] = [border.val, node.val];
            border = border.next;
          }
          return head;
        }
      `,
    },
    {
      mistake: 'puts nodes that equal x in the middle',
      failsOn: '[3,2]\n2',
      code: python`
        def partition(head, x):
            less, equal, more = [], [], []
            while head:
                (less if head.val < x else equal if head.val == x else more).append(head)
                head = head.next
            for node in reversed(less + equal + more):
                node.next, head = head, node
            return head
      `,
    },
  ],
} satisfies Shape;
