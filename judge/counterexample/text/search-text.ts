// Looks for a small failing input of a problem that has no input spec. It knows only texts.
import { Breeder } from './breeder';
import { toLines } from './layout';
import { isSimpler, reduce } from './reduce';
import { Sheet } from './sheet';
import { type Study, study } from './study';

/** Looking goes on after a failure that is longer than this. */
const SMALL_CHARACTERS = 200;
const LONGEST_BRED = 1500;
/** In new inputs, valid or not. */
const BRED = { first: 300, most: 4000 };
const TRIES_FOR_EACH_BRED = 4;
const MAX_REDUCING_RUNS = 4000;
/** Of the time for looking: until the failed test is taken up, and until it is given up. */
const SHARES = { firstLook: 0.25, failedTest: 0.8 };

export interface TextSearch {
  /** At least one, the smallest first. In a problem with none, the failed test stands in. */
  samples: string[];
  /** A test that the program failed. Give it only if learners may see what is made of it. */
  failedTest?: string;
  /** The validators accept the text. */
  isAdmitted: (text: string) => Promise<boolean>;
  /** So does the reference. */
  isValid: (text: string) => Promise<boolean>;
  /** The text is valid, and the program fails on it. */
  fails: (text: string) => Promise<boolean>;
  /** How much of the time cap has gone. Looking ends at `lookingShare`, and reducing at 1. */
  timeUsed: () => number;
  lookingShare: number;
}

export interface FoundText {
  text: string;
  isMinimal: boolean;
}

class Hunt {
  private readonly breeder: Breeder;
  private readonly bred = new Set<string>();
  private best: { sheet: Sheet; isMinimal: boolean } | null = null;
  private tries = 0;
  private reducingRuns = 0;

  constructor(
    private readonly search: TextSearch,
    private readonly learnt: Study,
  ) {
    const samples = search.samples.filter(
      (text) => text !== search.failedTest || text.length <= LONGEST_BRED,
    );
    this.breeder = new Breeder(
      learnt,
      samples.flatMap((text) => this.sheetOf(text) ?? []),
    );
  }

  async run(): Promise<FoundText | null> {
    const { failedTest, fails, lookingShare } = this.search;
    for (const sample of this.breeder.ancestors)
      if (!this.isSmall() && (await fails(sample.text))) await this.reduce(sample, 1);
    const failed = failedTest === undefined ? null : this.sheetOf(failedTest);
    if (failed) {
      // What is found without the test gives nothing of it away, and is often smaller.
      await this.look(BRED.first, lookingShare * SHARES.firstLook);
      if (!this.isSmall()) await this.reduce(failed, lookingShare * SHARES.failedTest);
      if (this.best && this.best.sheet.text.length <= LONGEST_BRED)
        this.breeder.ancestors.push(this.best.sheet);
    }
    await this.look(BRED.most, lookingShare);
    if (this.best && !this.best.isMinimal) await this.reduce(this.best.sheet, 1);
    return this.best && { text: this.best.sheet.text, isMinimal: this.best.isMinimal };
  }

  private sheetOf(text: string): Sheet | null {
    return Sheet.of(this.learnt.layout, toLines(text));
  }

  private isSmall(): boolean {
    return this.best !== null && this.best.sheet.text.length < SMALL_CHARACTERS;
  }

  private async look(mostBred: number, timeShare: number): Promise<void> {
    const { breeder, bred, search } = this;
    const goesOn = () =>
      !this.isSmall() &&
      bred.size < mostBred &&
      this.tries++ < mostBred * TRIES_FOR_EACH_BRED &&
      search.timeUsed() < timeShare;
    while (breeder.ancestors.length > 0 && goesOn()) {
      const sheet = breeder.next();
      const isNew = sheet !== null && sheet.text.length <= LONGEST_BRED && !bred.has(sheet.text);
      if (isNew) bred.add(sheet.text);
      const valid = isNew && (await search.isValid(sheet.text)) ? sheet : null;
      breeder.learn(valid);
      if (valid && (await search.fails(valid.text))) await this.reduce(valid, search.lookingShare);
    }
  }

  private async reduce(start: Sheet, timeShare: number): Promise<void> {
    const { fails, timeUsed } = this.search;
    const passed = new Set<string>();
    const reduced = await reduce(start, {
      pointers: this.learnt.pointers,
      fails: async (text) => {
        if (passed.has(text)) return false;
        if (text.length <= LONGEST_BRED) passed.add(text);
        this.reducingRuns++;
        return fails(text);
      },
      isSpent: () => this.reducingRuns >= MAX_REDUCING_RUNS || timeUsed() > timeShare,
    });
    if (!this.best || !isSimpler(this.best.sheet.text, reduced.sheet.text)) this.best = reduced;
  }
}

/** The result may be `failedTest` itself, which it has not run. */
export async function searchText(search: TextSearch): Promise<FoundText | null> {
  const { samples, failedTest, isAdmitted, timeUsed, lookingShare } = search;
  const admits = async (text: string) => timeUsed() < lookingShare && isAdmitted(text);
  const learnt = await study(samples, failedTest === undefined ? [] : [failedTest], admits);
  return new Hunt(search, learnt).run();
}
