type Branches = { [letter: string]: Branches | undefined };

export class Trie {
  root: Branches = {};

  insert(word: string): void {
    let node = this.root;
    for (const letter of word) node = node[letter] ??= {};
  }

  search(word: string): boolean {
    const node = this.follow(word);
    return node !== undefined && Object.keys(node).length === 0;
  }

  startsWith(prefix: string): boolean {
    return this.follow(prefix) !== undefined;
  }

  follow(text: string): Branches | undefined {
    return [...text].reduce<Branches | undefined>((node, letter) => node?.[letter], this.root);
  }
}
