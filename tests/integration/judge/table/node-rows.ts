// Linked lists and binary trees.
import { task, TWICE, withLimits } from './tasks';

const NODES = 100_000;
export const DEEP_LIST = Array.from({ length: NODES }, (_, index) => index);
/** Each node is the right child of the one before. */
export const DEEP_TREE = DEEP_LIST.flatMap((value) => (value === 0 ? [value] : [null, value]));

const FEW = { min: 0, max: NODES };

function taskOf(call, type, cases) {
  return task({ name: 'solve', ...call }, [{ name: 'node', type, size: [FEW] }], cases);
}

const returning = (type, ...cases) => taskOf({ mode: 'function', returns: type }, type, cases);

/** `solve(node)` in each language, from its body and what comes before it. */
function solving(type, bodies) {
  const name = type === 'list' ? 'ListNode' : 'TreeNode';
  const wrappers = {
    javascript: (body) => `var solve = function (node) { ${body} };`,
    python: (body) =>
      `class Solution:\n def solve(self, node: Optional[${name}]) -> Optional[${name}]:\n  ${body}`,
    c: (body) => `struct ${name}* solve(struct ${name}* node) { ${body} }`,
    cpp: (body) => `class Solution { public: ${name}* solve(${name}* node) { ${body} } };`,
    java: (body) => `class Solution { public ${name} solve(${name} node) { ${body} } }`,
    swift: (body) => `class Solution { func solve(_ node: ${name}?) -> ${name}? { ${body} } }`,
  };
  const sources = Object.entries(bodies).map(([language, parts]) => {
    const [body, before = ''] = [parts].flat();
    return [language, `${before}\n${wrappers[language](body)}`];
  });
  return Object.fromEntries(sources);
}

/** The same statements in each language, from those of JavaScript. */
function everywhere(type, body) {
  const withArrows = body.replaceAll('.', '->');
  return solving(type, {
    javascript: body,
    python: body,
    c: withArrows,
    cpp: withArrows,
    java: body,
    swift: body.replaceAll('.', '!.'),
  });
}

const PREPEND = returning('list', ['[1,2]', '[7,1,2]'], ['[]', '[7]']);
const ADD_ROOT = returning('tree', ['[1,null,2]', '[7,1,null,null,2]'], ['[]', '[7]']);
const accepted = (name, task, programs) => ({ name, task, programs, verdict: 'AC' });

export const NODE_ROWS = [
  accepted(
    'the predefined list node',
    PREPEND,
    solving('list', {
      javascript: 'return new ListNode(7 + new ListNode().val, node);',
      python: [
        'return min(ListNode(7, node), ListNode(val=8))',
        'ListNode.__lt__ = lambda a, b: a.val < b.val',
      ],
      c: 'struct ListNode* head = malloc(sizeof *head); head->val = 7; head->next = node; return head;',
      cpp: [
        'ListNode dummy; delete new ListNode(1); return new ListNode(7 + dummy.val, node);',
        '#include "ListNode.h"',
      ],
      java: 'return new ListNode(7 + new ListNode().val, node);',
      swift: 'return ListNode([7].map(ListNode.init)[0].val + ListNode().val, node)',
    }),
  ),
  accepted(
    "a list node of one's own",
    PREPEND,
    solving('list', {
      javascript: [
        'return node ? node.after(7) : new ListNode(7);',
        'function ListNode(x) { this.val = x; this.after = (value) => Object.assign(new ListNode(value), { next: this }); }',
      ],
      python: [
        'return node.after(7) if node else ListNode(7)',
        "from dataclasses import dataclass\n@dataclass\nclass ListNode:\n val: int = 0\n next: Optional['ListNode'] = None\n def after(self, value): return ListNode(value, self)",
      ],
      c: [
        'ListNode* head = malloc(sizeof *head); head->val = 7; head->next = node; return head;',
        'typedef struct ListNode { struct ListNode* next; long long val; } ListNode;',
      ],
      cpp: [
        'auto head = new ListNode(7); head->next = node; return head;',
        'struct ListNode { ListNode* next; int val; explicit ListNode(int x) : next(NULL), val(x) {} };',
      ],
      java: [
        'ListNode head = new ListNode(7); head.next = node; return head;',
        'package week1;\nclass ListNode { int val; ListNode next; ListNode(int[] all) { val = all[0]; } ListNode(int x) { val = x; } }',
      ],
      swift: [
        'return ListNode(value: 7, next: node)',
        'final class ListNode { let val: Int; var next: ListNode?; init(value: Int, next: ListNode?) { val = value; self.next = next } }',
      ],
    }),
  ),
  accepted("a tree node of one's own, of another shape", ADD_ROOT, {
    typescript: `interface TreeNode { val: number; left: TreeNode | null; right: TreeNode | null }
export const solve = (node: TreeNode | null): TreeNode => ({ val: 7, left: node, right: null });`,
    python: `class TreeNode:
    __slots__ = 'val', 'left', 'right'
    def __init__(self, val, left, right): self.val, self.left, self.right = val, left, right
def solve(node): return TreeNode(7, node, None)`,
    c: `typedef struct node { struct node *left, *right; int val; } TreeNode;
TreeNode* solve(TreeNode* node) { static TreeNode root = {.val = 7}; root.left = node; return &root; }`,
    cpp: `typedef struct node { node *left, *right; int val; } TreeNode;
TreeNode* solve(TreeNode* node) { return new TreeNode{node, nullptr, 7}; }`,
    java: `public class Solution { private class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }
  public TreeNode solve(TreeNode node) { TreeNode root = new TreeNode(7); root.left = node; return root; } }`,
    swift: `class Solution { class TreeNode { var val = 0; var left: TreeNode?; var right: TreeNode? }
  func solve(_ node: TreeNode?) -> TreeNode { let root = TreeNode(); root.val = 7; root.left = node; return root } }`,
  }),
  accepted(
    'a recursion that the compiler could inline for ever',
    returning('tree', ['[1,2]', '[1,null,2]']),
    solving('tree', {
      swift: `guard node != nil else { return node }
let left = solve(node?.left), right = solve(node?.right); node?.left = right; node?.right = left; return node`,
    }),
  ),
  accepted('a node type that the problem does not have', TWICE, {
    javascript: 'const twice = (n) => new TreeNode(n * 2).val;',
    python: 'def twice(n): return TreeNode(n * 2).val',
    c: 'int twice(int n) { struct TreeNode node = {n * 2}; return node.val; }',
    cpp: 'template <class T> struct ListNode { T held; };\nint twice(int n) { return TreeNode(ListNode<int>{n * 2}.held).val; }',
    java: 'class Solution { int twice(int n) { return new TreeNode(n * 2).val; } }',
    swift: 'func twice(_ n: Int) -> Int { TreeNode(n * 2).val }',
  }),
  accepted(
    'a list of 100,000 nodes, changed in place',
    withLimits(
      taskOf({ mode: 'in-place', parameter: 'node' }, 'list', [
        [JSON.stringify(DEEP_LIST), JSON.stringify(DEEP_LIST.toSpliced(1, 1))],
      ]),
      { cpuMs: 5000, memoryMb: 64 },
    ),
    everywhere('list', 'node.next = node.next.next; return node;'),
  ),
  {
    name: 'a tree 100,000 deep, copied by recursion',
    task: withLimits(returning('tree', Array(2).fill(JSON.stringify(DEEP_TREE))), { cpuMs: 5000 }),
    verdict: 'AC',
    needsNode: true,
    programs: solving('tree', {
      javascript: 'return node && new TreeNode(node.val, null, solve(node.right));',
      python: 'return node and TreeNode(node.val, None, self.solve(node.right))',
      c: 'if (!node) return NULL; struct TreeNode* copy = calloc(1, sizeof *copy); copy->val = node->val; copy->right = solve(node->right); return copy;',
      cpp: 'return node ? new TreeNode(node->val, nullptr, solve(node->right)) : nullptr;',
      java: 'return node == null ? null : new TreeNode(node.val, null, solve(node.right));',
      swift: 'node.map { TreeNode($0.val, nil, solve($0.right)) }',
    }),
  },
  {
    name: 'a list that runs in a circle',
    task: returning('list', ['[1,2,3]', '[1,2,3]']),
    verdict: 'WA',
    note: 'answer.cyclicList',
    programs: everywhere('list', 'node.next.next.next = node.next; return node;'),
  },
  ...[
    ['a node with two parents', 'node.right = node.left; return node;'],
    ['a tree with a cycle', 'node.left.left = node; node.left.right = node; return node;'],
  ].map(([name, body]) => ({
    name,
    task: returning('tree', ['[1,2,2]', '[1,2,2]']),
    verdict: 'WA',
    note: 'answer.sharedNode',
    programs: everywhere('tree', body),
  })),
  {
    name: 'an array for a list',
    task: returning('list', ['[1]', '[1]']),
    verdict: 'WA',
    note: 'answer.type',
    params: { expected: 'list', found: 'array' },
    programs: {
      javascript: 'const solve = () => [1];',
      python: 'def solve(node): return [1]',
      cpp: 'vector<int> solve(ListNode*) { return {1}; }',
      java: 'class Solution { List<Integer> solve(ListNode node) { return List.of(1); } }',
      swift: 'func solve(_ node: ListNode?) -> [Int] { [1] }',
    },
  },
  {
    name: 'a node with no value, where no node should be',
    task: returning('tree', ['[1]', '[1]']),
    verdict: 'WA',
    note: 'answer.type',
    programs: solving('tree', {
      javascript: 'node.left = new TreeNode(null); return node;',
      python: 'node.left = TreeNode(None); return node',
    }),
  },
];
