export function reorderList(head: ListNode | null): ListNode | null {
  const values: number[] = [];
  for (let node = head; node; node = node.next) values.push(node.val);
  const order = values.map((_, index) => values.at(index % 2 ? -(index + 1) / 2 : index / 2));
  return order.reduceRight<ListNode | null>((rest, value) => new ListNode(value, rest), null);
}
