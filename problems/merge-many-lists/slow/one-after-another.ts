export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const placeholder = new ListNode();
  for (let list of lists) {
    let before = placeholder;
    while (list) {
      while (before.next && before.next.val < list.val) before = before.next;
      before.next = new ListNode(list.val, before.next);
      list = list.next;
    }
  }
  return placeholder.next;
}
