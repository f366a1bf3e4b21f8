class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        token = tokens.pop()
        if token not in ("+", "-", "*", "/"):
            return int(token)
        right = self.evalRPN(tokens)
        left = self.evalRPN(tokens)
        if token == "+":
            return left + right
        if token == "-":
            return left - right
        if token == "*":
            return left * right
        return int(left / right)
