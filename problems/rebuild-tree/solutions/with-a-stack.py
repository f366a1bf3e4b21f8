class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode:
        root = TreeNode(preorder[0])
        stack = [root]
        reached = 0
        for value in preorder[1:]:
            node = TreeNode(value)
            parent = None
            while stack and stack[-1].val == inorder[reached]:
                parent = stack.pop()
                reached += 1
            if parent:
                parent.right = node
            else:
                stack[-1].left = node
            stack.append(node)
        return root
