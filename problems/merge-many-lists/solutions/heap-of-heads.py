import heapq


class Solution:
    def mergeKLists(self, lists):
        # The list's number settles ties, since nodes cannot be compared.
        heap = [(node.val, number, node) for number, node in enumerate(lists) if node]
        heapq.heapify(heap)
        head = tail = None
        while heap:
            _, number, node = heapq.heappop(heap)
            if node.next:
                heapq.heappush(heap, (node.next.val, number, node.next))
            if tail:
                tail.next = node
            else:
                head = node
            tail = node
        return head
