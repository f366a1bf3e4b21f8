export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (!list1 || !list2) return list1 ?? list2;
  const least = Math.min(list1.val, list2.val);
  const rest1 = list1.val === least ? list1.next : list1;
  const rest2 = list2.val === least ? list2.next : list2;
  return new ListNode(least, mergeTwoLists(rest1, rest2));
}
