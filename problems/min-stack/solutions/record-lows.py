class MinStack:
    def __init__(self):
        self.values = []
        self.lows = []

    def push(self, val: int) -> None:
        self.values.append(val)
        if not self.lows or val <= self.lows[-1]:
            self.lows.append(val)

    def pop(self) -> None:
        if self.values.pop() == self.lows[-1]:
            self.lows.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.lows[-1]
