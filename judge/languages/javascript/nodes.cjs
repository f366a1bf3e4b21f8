// Linked lists and binary trees. Either can be as deep as it is large, so nothing here recurses.
'use strict';

/** @typedef {Record<string, unknown>} Node */
/** @typedef {new (value: number) => object} NodeType */
/** @typedef {{ ListNode: NodeType, TreeNode: NodeType }} NodeTypes */

// Taken now, because the learner's code may replace built-ins.
const { Set } = globalThis;

/**
 * New ones for each input, since a script may add to them.
 * @returns {NodeTypes}
 */
exports.defineNodes = function defineNodes() {
  return {
    ListNode: class ListNode {
      constructor(val = 0, next = null) {
        this.val = val;
        this.next = next;
      }
    },
    TreeNode: class TreeNode {
      constructor(val = 0, left = null, right = null) {
        this.val = val;
        this.left = left;
        this.right = right;
      }
    },
  };
};

/**
 * The constructor of a script's own type may take no value.
 * @param {NodeType} Type
 * @param {number} value
 */
function makeNode(Type, value) {
  const node = /** @type {Node} */ (new Type(value));
  node.val = value;
  return node;
}

/**
 * @param {NodeType} ListNode
 * @param {number[]} values
 */
exports.buildList = function buildList(ListNode, values) {
  const nodes = values.map((value) => makeNode(ListNode, value));
  nodes.forEach((node, index) => (node.next = nodes[index + 1] ?? null));
  return nodes[0] ?? null;
};

/**
 * @param {NodeType} TreeNode
 * @param {number[]} values In level order.
 * @param {Uint8Array} isPresent
 */
exports.buildTree = function buildTree(TreeNode, values, isPresent) {
  const nodes = values.map((value, index) => (isPresent[index] ? makeNode(TreeNode, value) : null));
  let child = 1;
  for (const node of nodes) {
    if (!node) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
};

/**
 * @param {unknown} value
 * @returns {value is Node}
 */
function isNode(value) {
  return typeof value === 'object' && value !== null && 'val' in value;
}

/**
 * @param {unknown} head
 * @param {(cell: unknown) => string} formatCell
 */
exports.formatList = function formatList(head, formatCell) {
  const cells = [];
  // It follows at half the speed, and so is met again only in a circle.
  let follower = /** @type {Node} */ (head);
  for (let node = head; node !== null; node = node.next ?? null) {
    if (!isNode(node)) return formatCell(node);
    cells.push(formatCell(node.val));
    if (cells.length % 2 === 0) follower = /** @type {Node} */ (follower.next);
    if (node.next === follower) return '<cyclic list>';
  }
  return `[${cells.join()}]`;
};

/**
 * @param {unknown} root
 * @param {(cell: unknown) => string} formatCell
 */
exports.formatTree = function formatTree(root, formatCell) {
  const seen = new Set();
  const queue = [root];
  const cells = [];
  for (const node of queue) {
    if (node === null) {
      cells.push('null');
      continue;
    }
    if (!isNode(node)) return formatCell(node);
    if (seen.has(node)) return '<shared node>';
    seen.add(node);
    // As `null`, it would pass for no node at all.
    cells.push(node.val === null ? '<void>' : formatCell(node.val));
    queue.push(node.left ?? null, node.right ?? null);
  }
  while (cells.at(-1) === 'null') cells.pop();
  return `[${cells.join()}]`;
};
