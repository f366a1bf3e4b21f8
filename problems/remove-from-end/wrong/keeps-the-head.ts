export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  const place = nodes.length - n;
  if (place > 0) nodes[place - 1].next = nodes[place].next;
  return head;
}
