"""Linked lists and binary trees. Either can be as deep as it is large, so nothing here recurses."""


def define_nodes() -> dict:
    """New ones for each input, since a solution may add to them, as with `ListNode.__lt__`."""

    class ListNode:
        __qualname__ = "ListNode"

        def __init__(self, val=0, next=None):
            self.val = val
            self.next = next

    class TreeNode:
        __qualname__ = "TreeNode"

        def __init__(self, val=0, left=None, right=None):
            self.val = val
            self.left = left
            self.right = right

    return {"ListNode": ListNode, "TreeNode": TreeNode}


def make_node(node_type: type, value: int) -> object:
    try:
        node = node_type(value)
    except TypeError:  # A solution's own constructor may take more, or nothing.
        node = node_type.__new__(node_type)
    node.val = value
    return node


def build_list(node_type: type, values: list) -> object:
    head = None
    for value in reversed(values):
        node = make_node(node_type, value)
        node.next, head = head, node
    return head


def build_tree(node_type: type, values: list, flags: list) -> object:
    nodes = [make_node(node_type, value) if flag else None for value, flag in zip(values, flags)]
    unplaced = iter(nodes)
    root = next(unplaced, None)
    for node in nodes:
        if node is not None:
            node.left, node.right = next(unplaced, None), next(unplaced, None)
    return root


def format_list(head: object, format_cell: object) -> str:
    cells = []
    # It follows at half the speed, and so is met again only in a circle.
    node = follower = head
    while node is not None:
        if not (hasattr(node, "val") and hasattr(node, "next")):
            return format_cell(node)
        cells.append(format_cell(node.val))
        node = node.next
        if len(cells) % 2 == 0:
            follower = follower.next
        if node is follower:
            return "<cyclic list>"
    return f"[{','.join(cells)}]"


def format_tree(root: object, format_cell: object) -> str:
    seen, queue, cells = set(), [root], []
    for node in queue:
        if node is None:
            cells.append("null")
            continue
        if not (hasattr(node, "val") and hasattr(node, "left") and hasattr(node, "right")):
            return format_cell(node)
        if id(node) in seen:
            return "<shared node>"
        seen.add(id(node))
        # As `None`, it would pass for no node at all.
        cells.append("<void>" if node.val is None else format_cell(node.val))
        queue += node.left, node.right
    while cells and cells[-1] == "null":
        cells.pop()
    return f"[{','.join(cells)}]"
