export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (!list1 || !list2) return null;
  if (list1.val <= list2.val) return new ListNode(list1.val, mergeTwoLists(list1.next, list2));
  return new ListNode(list2.val, mergeTwoLists(list1, list2.next));
}
