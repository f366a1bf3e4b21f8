// Reads DWARF from GCC's assembly, where `-dA` names every entry and attribute in a comment.
import { Unrecordable } from './unrecordable';

const ENTRY_OR_END =
  /# (?:\(DIE \((0x\w+)\) DW_TAG_(\w+)\)|end of children of DIE (0x\w+))$|^\t\.quad\t(\.LFB\d+)\t# DW_AT_low_pc$/gm;
const ATTRIBUTE = /^(\w+)(?:: "(.*)"| \((.*)\))?$/;
const OPERAND = /^\t\.\w+[\t ](?:"(.*)\\0"|(\S+))$/;
/** A source can forge this text with `asm`, so the work on it is bounded. */
const MOST_QUESTIONS = 2_000_000;

interface Attribute {
  /** A number, a label, a name, or the name of a file. */
  value: string;
  /** The lines after it, which spell out an expression. */
  rest: string[];
}

/** A debugging information entry. Most are the library's, and are never read. */
export class Die {
  children: Die[] = [];
  parent?: Die;
  text = '';
  private attributes?: Map<string, Attribute>;

  constructor(
    private readonly info: DebugInfo,
    readonly tag: string,
  ) {}

  /** Only its own. */
  own(name: string): Attribute | undefined {
    this.info.countQuestion();
    this.attributes ??= readAttributes(this.text);
    return this.attributes.get(name);
  }

  /** A definition leaves out what its declaration says. */
  get declaration(): Die {
    const earlier = this.own('abstract_origin') ?? this.own('specification');
    return (earlier && this.info.at(earlier.value)?.declaration) ?? this;
  }

  get(name: string): string | undefined {
    const own = this.own(name);
    if (own) return own.value;
    const earlier = this.own('abstract_origin') ?? this.own('specification');
    return earlier && this.info.at(earlier.value)?.get(name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  number(name: string): number {
    return Number(this.get(name) ?? 0) || 0;
  }

  reference(name: string): Die | undefined {
    return this.info.at(this.get(name) ?? '');
  }

  /** Without the arguments of a template. */
  get name(): string {
    return (this.get('name') ?? '').replace(/^(~?[^<]+)(?<!operator)<.*/, '$1');
  }

  childrenOf(...tags: string[]): Die[] {
    this.info.countQuestion(this.children.length);
    return this.children.filter(({ tag }) => tags.includes(tag));
  }
}

function readAttributes(text: string): Map<string, Attribute> {
  const attributes = new Map<string, Attribute>();
  let rest: string[] = [];
  for (const line of text.split('\n')) {
    const [directive, comment = ''] = line.split('\t# DW_AT_');
    const [, name, longName, file] = ATTRIBUTE.exec(comment) ?? [];
    if (name) {
      const [, shortName, operand] = OPERAND.exec(directive) ?? [];
      attributes.set(name, {
        value: longName ?? file ?? shortName ?? operand ?? '',
        rest: (rest = []),
      });
    } else rest.push(line);
  }
  return attributes;
}

export class DebugInfo {
  /** The entries at the top of the file. */
  readonly roots: Die[];
  /** By the label at which their code begins. */
  readonly functions = new Map<string, Die>();
  private readonly entries = new Map<string, Die>();
  private readonly rangeWords: string[];
  private questions = 0;

  /** Given the sections `.debug_info` and `.debug_ranges`. */
  constructor(info: string, ranges: string) {
    const open: Die[] = [];
    let [last, start] = [undefined as Die | undefined, 0];
    for (const match of info.matchAll(ENTRY_OR_END)) {
      const [whole, offset, tag, ended, label] = match;
      if (label && last) this.functions.set(label, last);
      if (label) continue;
      if (last) last.text = info.slice(start, info.lastIndexOf('\n', match.index));
      [last, start] = [offset ? new Die(this, tag) : undefined, match.index + whole.length];
      if (last) this.entries.set(offset, last);
      if (last) open.push(last);
      else this.close(open, ended);
    }
    this.roots = open[0]?.children ?? [];
    this.rangeWords = [...ranges.matchAll(/^\t\.quad\t([\w.]+)/gm)].map(([, word]) => word);
  }

  at(offset: string): Die | undefined {
    return this.entries.get(offset);
  }

  /** The labels between which an entry's code lies. */
  rangesOf(die: Die): [string, string][] {
    const [low, high, list] = ['low_pc', 'high_pc', 'ranges'].map((name) => die.own(name)?.value);
    if (low && high) return [[low, high.split('-')[0]]];
    const ranges: [string, string][] = [];
    const first = Number(list?.split('+')[1]) / 8;
    for (let at = first; this.rangeWords[at]?.startsWith('.'); at += 2) {
      this.countQuestion();
      ranges.push([this.rangeWords[at], this.rangeWords[at + 1]]);
    }
    return ranges;
  }

  countQuestion(count = 1): void {
    this.questions += count;
    if (this.questions > MOST_QUESTIONS) throw new Unrecordable('recording.tooComplex');
  }

  /** Nothing says that an entry has children until they end. */
  private close(open: Die[], offset: string): void {
    const parent = this.at(offset);
    const index = parent ? open.lastIndexOf(parent) : -1;
    if (!parent || index < 0) throw new Unrecordable('recording.unsupported');
    parent.children = open.splice(index + 1);
    for (const child of parent.children) child.parent = parent;
  }
}
