export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const values: number[] = [];
  for (const list of lists) {
    for (let node = list; node; node = node.next) values.push(node.val);
  }
  let head: ListNode | null = null;
  for (const value of values.sort().reverse()) head = new ListNode(value, head);
  return head;
}
