export function reverseList(head: ListNode | null): ListNode | null {
  if (!head?.next) return head;
  reverseList(head.next);
  head.next.next = head;
  head.next = null;
  return head;
}
