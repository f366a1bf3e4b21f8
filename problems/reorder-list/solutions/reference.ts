/** Cuts the list after its middle, and returns the back half, which is never the longer one. */
function cutInHalf(head: ListNode): ListNode | null {
  let middle = head;
  for (let fast = head.next; fast?.next; fast = fast.next.next) middle = middle.next!;
  const back = middle.next;
  middle.next = null;
  return back;
}

function reverse(node: ListNode | null): ListNode | null {
  let previous: ListNode | null = null;
  while (node) {
    const rest: ListNode | null = node.next;
    node.next = previous;
    previous = node;
    node = rest;
  }
  return previous;
}

/** Puts one node of the reversed back half after each node of the front half. */
export function reorderList(head: ListNode): void {
  let front: ListNode | null = head;
  let back = reverse(cutInHalf(head));
  while (front && back) {
    const moved: ListNode = back;
    back = back.next;
    moved.next = front.next;
    front.next = moved;
    front = moved.next;
  }
}
