muffins, box_size = map(int, input().split())

boxes = 0
while muffins >= box_size:
    muffins -= box_size
    boxes += 1
print(boxes, muffins)
