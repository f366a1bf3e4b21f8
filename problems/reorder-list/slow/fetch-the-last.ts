export function reorderList(head: ListNode | null): void {
  for (let node = head; node?.next?.next; node = node.next.next) {
    let beforeLast = node.next;
    while (beforeLast.next!.next) beforeLast = beforeLast.next!;
    const last = beforeLast.next!;
    beforeLast.next = null;
    last.next = node.next;
    node.next = last;
  }
}
