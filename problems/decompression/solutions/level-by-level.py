def merge(top_left: str, top_right: str, bottom_left: str, bottom_right: str) -> str:
    """Return the text of a region, given the texts of its quarters."""
    text = top_left + top_right + bottom_left + bottom_right
    return top_left if text in ("0000", "1111") else "X" + text


def decompression(image: list[list[int]]) -> str:
    """Start with one text for each pixel, and merge 2x2 groups until one text is left."""
    texts = [["01"[pixel] for pixel in row] for row in image]
    while len(texts) > 1:
        texts = [
            list(map(merge, upper[::2], upper[1::2], lower[::2], lower[1::2]))
            for upper, lower in zip(texts[::2], texts[1::2])
        ]
    return texts[0][0]
