class TrieNode {
  readonly children = new Map<string, TrieNode>();
  endsWord = false;
}

/** Each node stands for the letters on the way to it, so words share their beginnings. */
export class Trie {
  private readonly root = new TrieNode();
  private lettersLeft = 500_000;

  insert(word: string): void {
    let node = this.root;
    for (const letter of this.counted(word)) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.endsWord = true;
  }

  search(word: string): boolean {
    return this.follow(word)?.endsWord ?? false;
  }

  startsWith(prefix: string): boolean {
    return this.follow(prefix) !== undefined;
  }

  private follow(text: string): TrieNode | undefined {
    let node: TrieNode | undefined = this.root;
    for (const letter of this.counted(text)) node = node?.children.get(letter);
    return node;
  }

  /** Refuses an input that breaks the statement's limit. A solution does not need this. */
  private counted(text: string): string {
    if ((this.lettersLeft -= text.length) < 0) throw new Error('The calls have too many letters');
    return text;
  }
}
