// A grammar, which a sampler builds.
import { edited, javascript, python } from '../code';
import {
  argumentsOf,
  asArguments,
  type Dice,
  LOWER_CASE,
  type Shape,
  times,
  within,
} from '../shape';

const reference = python`
  def decodeString(s):
      stack, text, count = [], '', 0
      for c in s:
          if c.isdigit():
              count = 10 * count + int(c)
          elif c == '[':
              stack.append((text, count))
              text, count = '', 0
          elif c == ']':
              before, copies = stack.pop()
              text = before + copies * text
          else:
              text += c
      return text
`;

const insideOut = javascript`
  function decodeString(s) {
    const expand = (_, count, text) => text.repeat(count);
    for (let depth = 0; depth < 3; depth++) s = s.replace(/([1-9]\d?)\[([a-z]+)\]/g, expand);
    return s;
  }
`;

function encoded(dice: Dice, depth: number): string {
  const part = () =>
    depth > 0 && dice.int(0, 2)
      ? `${dice.int(1, 20)}[${encoded(dice, depth - 1)}]`
      : dice.word(dice.int(1, 3));
  return times(dice.int(1, 3), part).join('');
}

export default {
  statement: `k[text] stands for k copies of the text, which is not empty. k is from 1 to 20, and
    brackets nest at most three deep. Expand the string.`,
  call: { mode: 'function', name: 'decodeString', returns: 'string' },
  input: {
    parameters: [
      {
        name: 's',
        type: 'string',
        length: { min: 1, max: 300 },
        alphabet: `${LOWER_CASE}0123456789[]`,
      },
    ],
  },
  programs: {
    reference,
    sampler: python`
      def sample(source):
          def part(depth):
              if depth > 0 and source.choose([False, True]):
                  return f'{source.integer(1, 20)}[{text(depth - 1)}]'
              return source.choose('abcdefghijklmnopqrstuvwxyz')
          def text(depth):
              return ''.join(part(depth) for _ in range(source.size(1, 4)))
          return [text(3)]
    `,
  },
  writtenTests: ['"3[a]2[bc]"', '"word"', '"x2[y3[z]]w"'],
  randomTest: (dice, scale) => asArguments(encoded(dice, Math.ceil(3 * scale))),
  isValid(input) {
    const [text] = argumentsOf(input);
    const flatten = (nested: string) => nested.replace(/(?<!\d)(1?[1-9]|[12]0)\[[a-z]+\]/g, 'a');
    return within(1, 300, text.length) && /^[a-z]+$/.test(flatten(flatten(flatten(text))));
  },
  outsider: insideOut,
  wrong: [
    {
      mistake: 'a count has one digit',
      failsOn: '"10[a]"',
      code: edited(reference, '10 * count + int(c)', 'int(c)'),
    },
    {
      mistake: 'brackets do not nest',
      failsOn: '"2[2[a]]"',
      code: edited(insideOut, 'for (let depth = 0; depth < 3; depth++) ', ''),
    },
    {
      mistake: 'reverses letters and not pieces',
      failsOn: '"2[2[ab]]"',
      code: python`
        def decodeString(s):
            stack = []
            for c in s:
                if c != ']':
                    stack.append(c)
                    continue
                text = count = ''
                while stack[-1] != '[':
                    text += stack.pop()
                stack.pop()
                while stack and stack[-1].isdigit():
                    count = stack.pop() + count
                stack.append(text[::-1] * int(count))
            return ''.join(stack)
      `,
    },
  ],
} satisfies Shape;
