from bisect import bisect_left, insort


class Trie:
    def __init__(self):
        self.words = []

    def insert(self, word: str) -> None:
        insort(self.words, word)

    def search(self, word: str) -> bool:
        return self.first_from(word) == word

    def startsWith(self, prefix: str) -> bool:
        return self.first_from(prefix).startswith(prefix)

    def first_from(self, text: str) -> str:
        """The first word that does not come before the text, or an empty string."""
        place = bisect_left(self.words, text)
        return self.words[place] if place < len(self.words) else ""
