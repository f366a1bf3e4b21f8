class Solution:
    def isValidBST(self, root) -> bool:
        values = []

        def visit(node):
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return all(before < after for before, after in zip(values, values[1:]))
