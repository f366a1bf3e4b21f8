export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  const values: number[] = [];
  for (const list of [list1, list2]) {
    for (let node = list; node; node = node.next) values.push(node.val);
  }
  const head = new ListNode();
  let tail = head;
  for (const value of values.sort((one, other) => one - other)) {
    tail.next = new ListNode(value);
    tail = tail.next;
  }
  return head;
}
