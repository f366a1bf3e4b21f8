export function reverseList(head: ListNode | null): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  for (const [index, node] of nodes.entries()) {
    const opposite = nodes[nodes.length - 1 - index];
    [node.val, opposite.val] = [opposite.val, node.val];
  }
  return head;
}
