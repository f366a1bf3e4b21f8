export function reorderList(head: ListNode | null): void {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  const order: ListNode[] = [];
  for (let left = 0, right = nodes.length - 1; left < right; left++, right--) {
    order.push(nodes[left], nodes[right]);
  }
  for (const [index, node] of order.entries()) node.next = order[index + 1] ?? null;
}
