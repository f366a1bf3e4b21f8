export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (!list1 || !list2) return list1 ?? list2;
  const larger = new ListNode(
    Math.max(list1.val, list2.val),
    mergeTwoLists(list1.next, list2.next),
  );
  return new ListNode(Math.min(list1.val, list2.val), larger);
}
