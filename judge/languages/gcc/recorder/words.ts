/** A number, or a label for the linker to fill in. */
export type Word = number | string;

/** Read-only data as assembly. What is added twice is kept once, so equal labels mean equal data. */
export class Words {
  private readonly labels = new Map<string, string>();
  private readonly lines = ['\t.section\t.rodata'];
  private count = 0;

  /** For data that refers to itself. */
  newLabel(): string {
    return `.Lnemo${this.count++}`;
  }

  define(label: string, words: Word[]): void {
    this.lines.push(`\t.p2align 3\n${label}:\t.quad ${words.join()}`);
  }

  add(words: Word[]): Word {
    if (words.length === 0) return 0;
    return this.once(words.join(), (label) => this.define(label, words));
  }

  /** Its escapes are the assembler's. */
  addText(text: string): string {
    const quoted = `"${text.replaceAll('"', '')}"`;
    return this.once(quoted, (label) => this.lines.push(`${label}:\t.string ${quoted}`));
  }

  get assembly(): string {
    return `${this.lines.join('\n')}\n`;
  }

  private once(key: string, define: (label: string) => void): string {
    const known = this.labels.get(key);
    if (known) return known;
    const label = this.newLabel();
    this.labels.set(key, label);
    define(label);
    return label;
  }
}
