export function reverseList(head: ListNode | null): ListNode | null {
  const stack: ListNode[] = [];
  for (let node = head; node; node = node.next) stack.push(node);
  for (let index = stack.length - 1; index > 0; index--) stack[index].next = stack[index - 1];
  return stack.at(-1) ?? null;
}
