const CONTAINERS = [
  'PriorityQueue',
  'MinPriorityQueue',
  'MaxPriorityQueue',
  'Heap',
  'MinHeap',
  'MaxHeap',
  'Queue',
  'Deque',
];

const classes = CONTAINERS.map(
  (name) => `class ${name}<T = any> {
    constructor(...parameters: any[]);
    static [member: string]: any;
    [member: string]: any;
  }`,
);

/** What the judge gives JavaScript besides Node, declared just enough not to be underlined. */
export const PROVIDED_TYPES = `
  declare const _: any;
  declare class ListNode {
    val: number;
    next: ListNode | null;
    constructor(val?: number, next?: ListNode | null);
  }
  declare class TreeNode {
    val: number;
    left: TreeNode | null;
    right: TreeNode | null;
    constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
  }
  ${classes.map((declaration) => `declare ${declaration}`).join('\n')}
  declare module 'lodash';
  declare module 'lodash/*';
  declare module '@datastructures-js/*' {
    ${classes.join('\n')}
  }
`;
