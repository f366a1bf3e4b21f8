export function reorderList(head: ListNode | null): void {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  const back = nodes.splice(Math.ceil(nodes.length / 2));
  const order = nodes.flatMap((node, index) => (back[index] ? [node, back[index]] : [node]));
  for (const [index, node] of order.entries()) node.next = order[index + 1] ?? null;
}
