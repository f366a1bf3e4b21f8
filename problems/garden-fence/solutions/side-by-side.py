width, depth = map(int, input().split())
gate = int(input())

front = width - gate
back = width
print(front + depth + back + depth)
