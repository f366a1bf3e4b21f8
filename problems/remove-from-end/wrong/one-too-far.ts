export function removeNthFromEnd(head: ListNode, n: number): ListNode | null {
  let length = 0;
  for (let node: ListNode | null = head; node; node = node.next) length++;
  let before = head;
  for (let step = 0; step < length - n; step++) before = before.next!;
  if (before.next) before.next = before.next.next;
  return head;
}
