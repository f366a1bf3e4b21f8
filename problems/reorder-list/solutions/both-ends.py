from collections import deque


class Solution:
    def reorderList(self, head) -> None:
        waiting = deque()
        node = head.next
        while node:
            waiting.append(node)
            node = node.next
        tail = head
        from_back = True
        while waiting:
            tail.next = waiting.pop() if from_back else waiting.popleft()
            tail = tail.next
            from_back = not from_back
        tail.next = None
