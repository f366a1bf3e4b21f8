type List = ListNode | null;

function merge(one: List, other: List): List {
  if (!one || !other) return one ?? other;
  if (other.val < one.val) return merge(other, one);
  one.next = merge(one.next, other);
  return one;
}

export function mergeKLists(lists: List[]): List {
  if (lists.length <= 1) return lists[0] ?? null;
  const merged: List[] = [];
  for (let index = 1; index < lists.length; index += 2) {
    merged.push(merge(lists[index - 1], lists[index]));
  }
  return mergeKLists(merged);
}
