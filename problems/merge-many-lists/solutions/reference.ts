type List = ListNode | null;

function mergeTwo(one: List, other: List): List {
  const placeholder = new ListNode();
  let tail = placeholder;
  while (one && other) {
    if (one.val <= other.val) {
      tail.next = one;
      one = one.next;
    } else {
      tail.next = other;
      other = other.next;
    }
    tail = tail.next;
  }
  tail.next = one ?? other;
  return placeholder.next;
}

function lengthOf(list: List): number {
  let length = 0;
  for (let node = list; node; node = node.next) length++;
  return length;
}

/** Merges the lists in pairs, which halves their number in each round. */
export function mergeKLists(lists: List[]): List {
  while (lists.length > 1) {
    const merged: List[] = [];
    for (let index = 0; index < lists.length; index += 2) {
      merged.push(mergeTwo(lists[index], lists[index + 1] ?? null));
    }
    lists = merged;
  }
  const result = lists[0] ?? null;
  if (lengthOf(result) > 100_000) throw new Error('The lists may have 100,000 nodes in all');
  return result;
}
