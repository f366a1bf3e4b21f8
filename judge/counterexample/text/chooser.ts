import type { Random } from '../random';

/**
 * Makes the choices that one new input takes, and learns which of them lead to valid ones. Nothing
 * says that a column must be sorted or a graph a tree, but whatever else is tried is soon given up.
 */
export class Chooser {
  private readonly records = new Map<string, { tries: number; successes: number }>();
  /** For the input in hand, by question. */
  private readonly choices = new Map<string, string | number>();

  constructor(private readonly random: Random) {}

  /** The same answer until `learn` is called. An option that is listed twice is twice as likely. */
  choose<const Option extends string | number>(
    question: string,
    options: readonly Option[],
  ): Option {
    const known = this.choices.get(question);
    if (known !== undefined) return known as Option;
    const weights = options.map((option) => {
      const { tries = 0, successes = 0 } = this.records.get(`${question} ${option}`) ?? {};
      return ((successes + 1) / (tries + 1)) ** 2;
    });
    let left = this.random.fraction() * weights.reduce((sum, weight) => sum + weight);
    const choice = options.find((_, index) => (left -= weights[index]) < 0) ?? options[0];
    this.choices.set(question, choice);
    return choice;
  }

  learn(wasSuccess: boolean): void {
    for (const [question, choice] of this.choices) {
      const key = `${question} ${choice}`;
      const { tries = 0, successes = 0 } = this.records.get(key) ?? {};
      this.records.set(key, { tries: tries + 1, successes: successes + Number(wasSuccess) });
    }
    this.choices.clear();
  }
}
