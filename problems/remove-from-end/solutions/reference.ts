/** Keeps a follower n nodes behind a leader, so that it stops just before the node to remove. */
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const placeholder = new ListNode();
  placeholder.next = head;
  let leader = placeholder;
  let follower = placeholder;
  for (let gap = 0; gap < n; gap++) leader = leader.next!;
  while (leader.next) {
    leader = leader.next;
    follower = follower.next!;
  }
  follower.next = follower.next!.next;
  return placeholder.next;
}
