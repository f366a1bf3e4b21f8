export function reorderList(head: ListNode | null): void {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  let [left, right] = [0, nodes.length - 1];
  while (left < right) {
    nodes[left++].next = nodes[right];
    if (left < right) nodes[right--].next = nodes[left];
  }
}
