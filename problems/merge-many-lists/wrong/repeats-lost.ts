export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const byValue = new Map<number, ListNode>();
  for (const list of lists) {
    for (let node = list; node; node = node.next) byValue.set(node.val, node);
  }
  const nodes = [...byValue.values()].sort((one, other) => one.val - other.val);
  for (const [index, node] of nodes.entries()) node.next = nodes[index + 1] ?? null;
  return nodes[0] ?? null;
}
