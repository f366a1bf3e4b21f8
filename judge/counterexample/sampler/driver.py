def _drive_sampler(names):
    """Follows a sampler's own text: see protocol.ts. Its names stay in here, apart from the author's."""
    import json
    import random
    import sys
    from builtins import len, list, map, max, min, range

    order = json.load(sys.stdin)
    given = [int(word) for word in order["choices"].split()] if "choices" in order else None
    chance = random.Random(order.get("seed"))
    sizes = order.get("sizes", [0])
    made = []

    def record(most, draw):
        if most < 0:
            raise ValueError("There is nothing to choose from")
        if len(made) >= order["limit"]:
            raise RuntimeError("The sampler makes too many choices")
        if given is None:
            choice = draw()
        else:
            choice = given[len(made)] if len(made) < len(given) else 0
        made.append(max(0, min(choice, most)))
        return made[-1]

    def uniform(most):
        return record(most, lambda: chance.randint(0, most))

    def distance(most):
        def draw():
            spread, roll = order.get("spread"), chance.random()
            # Now and then it strays, so that a loop which waits for a new value ends.
            if spread and roll < 0.9:
                return chance.randint(0, min(spread, most))
            if roll > 0.95 and not order.get("isExact"):
                return most
            return chance.randint(0, most)

        return record(most, draw)

    class Source:
        def integer(self, low, high):
            if low < 0 < high:
                return -distance(-low) if uniform(1) else distance(high)
            return low + distance(high - low) if low >= 0 else high - distance(high - low)

        def size(self, low, high):
            wanted = max(0, (sizes.pop(0) if len(sizes) > 1 else sizes[0]) - low)
            least = wanted if order.get("isExact") else wanted // 2 if wanted > 20 else 0
            return low + record(high - low, lambda: chance.randint(least, wanted))

        def choose(self, items):
            items = list(items)
            return items[uniform(len(items) - 1)]

        def shuffled(self, items):
            items = list(items)
            for index in range(len(items) - 1):
                other = index + uniform(len(items) - 1 - index)
                items[index], items[other] = items[other], items[index]
            return items

    def is_list(value):
        return isinstance(value, (list, tuple))

    def lines_of(value):
        if not is_list(value):
            return [str(int(value) if isinstance(value, bool) else value)]
        lines = [line for item in value for line in lines_of(item)]
        return lines if any(map(is_list, value)) else [" ".join(lines)]

    if "sample" not in names:
        raise NameError("A sampler must define sample(source)")
    text = names["sample"](Source())
    if not isinstance(text, str):
        write = lines_of if order["onStdin"] else lambda value: [json.dumps(value)]
        text = "".join(line + "\n" for value in text for line in write(value))
    print("\n" + json.dumps({"text": text, "choices": " ".join(map(str, made))}))


_drive_sampler(globals())
