/** Moves one node at a time from the untouched part to the front of the reversed part. */
export function reverseList(head: ListNode | null): ListNode | null {
  let previous: ListNode | null = null;
  let node = head;
  while (node) {
    const rest: ListNode | null = node.next;
    node.next = previous;
    previous = node;
    node = rest;
  }
  return previous;
}
