export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const values: number[] = [];
  for (let node = head; node; node = node.next) values.push(node.val);
  values.splice(values.indexOf(values[values.length - n]), 1);
  return values.reduceRight<ListNode | null>((rest, value) => new ListNode(value, rest), null);
}
