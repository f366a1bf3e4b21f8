export function removeNthFromEnd(head: ListNode, n: number): ListNode | null {
  if (n === 1) return head.next;
  head.next = removeNthFromEnd(head.next!, n - 1);
  return head;
}
