type Branches = { [letter: string]: Branches | undefined };

export class Trie {
  root: Branches = {};

  insert(word: string): void {
    let node = this.root;
    for (const letter of `${word}$`) node = node[letter] = {};
  }

  search(word: string): boolean {
    return this.startsWith(`${word}$`);
  }

  startsWith(prefix: string): boolean {
    let node: Branches | undefined = this.root;
    for (const letter of prefix) node = node?.[letter];
    return node !== undefined;
  }
}
