from heapq import heappop, heappush

n, m = map(int, input().split())
hall = "#".join(input().strip() for _ in range(n))
floor = {at for at, cell in enumerate(hall) if cell != "#"}
beside = {at: floor & {at - 1, at + 1, at - m - 1, at + m + 1} for at in floor}
home, first_cart, gate = map(hall.index, "TCG")


def drives(tug, cart):
    """The distance to each cell that the tug can reach alone."""
    distance = {tug: 0}
    queue = [tug]
    for at in queue:
        for to in beside[at]:
            if to != cart and to not in distance:
                distance[to] = distance[at] + 1
                queue.append(to)
    return distance


approach = drives(home, first_cart)
heap = sorted((approach[at] + 1, at, first_cart) for at in beside[first_cart] if at in approach)
settled = set()
finishes = []
while heap:
    time, tug, cart = heappop(heap)
    if (tug, cart) in settled:
        continue
    settled.add((tug, cart))
    distance = drives(tug, cart)
    if cart == gate and home in distance:
        finishes.append(time + 1 + distance[home])
    for side in beside[cart]:
        if side in distance:
            heappush(heap, (time + 2 + distance[side], side, cart))
    for to in beside[tug] - {cart}:
        heappush(heap, (time + 1, to, tug))
    if 2 * cart - tug in floor:
        heappush(heap, (time + 1, cart, 2 * cart - tug))
print(min(finishes, default=-1))
