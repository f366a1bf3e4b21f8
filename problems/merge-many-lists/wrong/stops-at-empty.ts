export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const values: number[] = [];
  for (let index = 0; lists[index]; index++) {
    for (let node = lists[index]; node; node = node.next) values.push(node.val);
  }
  values.sort((one, other) => one - other);
  return values.reduceRight<ListNode | null>((rest, value) => new ListNode(value, rest), null);
}
