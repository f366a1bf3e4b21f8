import fc from 'fast-check';
import { expect, test } from 'vitest';
import { latexToMarkdown } from '@/lib/packages/latex/to-markdown';

const { raw } = String;
const convert = (latex, locale = 'en') =>
  latexToMarkdown(latex, {
    locale,
    images: ['map 1.png'],
  });

test.for([
  ['One\nline. % a comment\n\n\nTwo%\n  words', 'One line.\n\nTwowords'],
  [
    raw`\section*{Input} A \textbf{bold }and {\it slanted} \texttt{a\_b--c}`,
    '## Input\n\nA **bold** and *slanted* `a_b--c`',
  ],
  [
    raw`\(a_1 \le 10^{9}\), $50\%$ \[x
    = y\] end`,
    raw`$a_1 \le 10^{9}$, $50\%$` + '\n\n$$\nx = y\n$$\n\nend',
  ],
  [raw`\begin{align*}a &= b\end{align*}`, '$$\n\\begin{aligned}a &= b\\end{aligned}\n$$'],
  ["``Hi''---1--2~m \\\"o\\'{e} \\ldots", '“Hi”—1–2\u00a0m öé …'],
  [raw`5\$ * [x] <b> \#1 a\\b`, raw`5\$ \* \[x] \<b> #1 a` + '\\\nb'],
  [
    raw`\begin{enumerate}\item A \begin{itemize}\item[x] B\end{itemize} \item C\end{enumerate}`,
    '1. A\n\n   - **x** B\n2. C',
  ],
  [
    '\\begin{verbatim}\n a  %b\n\n\n$c\n\\end{verbatim} \\verb|%|',
    '```\n a  %b\n\n\n$c\n```\n\n`%`',
  ],
  [
    raw`\begin{tabular}{|l|l|}\hline A & $|x|$ \\ \hline 1 & 2\\\hline\end{tabular}`,
    '| A | $\\vert x\\vert$ |\n| - | - |\n| 1 | 2 |',
  ],
  [raw`\illustration{0.3}{map 1}{A \emph{map}}`, '![A map](map%201.png)\n\nA *map*'],
  [
    raw`\begin{figure}[h]\centering\includegraphics[width=3cm]{img/map 1.pdf}\end{figure}`,
    '![](map%201.png)',
  ],
  [raw`\href{http://a.test/x_y%20}{Here}`, '[Here](http://a.test/x_y%20)'],
  [raw`\newcommand{\maxn}{10^{5}}\newcommand{\abs}[1]{|#1|}$\abs{n} < \maxn$`, '$|n| < 10^{5}$'],
  [raw`\def\n{N}\def\at#1{a_{#1}}$1\le\n$, $\at{\n}$`, raw`$1\le N$, $a_{N}$`],
  [raw`$i^\mathrm{th}$$2^10$ \emph{a}\emph{b}`, raw`$i^\mathrm{th} 2^10$ *ab*`],
  [raw`$x \text{ if } y$, \lstinline|%| or \lstinline{a_b}`, '$x \\text{ if } y$, `%` or `a_b`'],
  ['Up\n% a line\nto\n\n2020. Then\n\n- 1', 'Up to\n\n2020\\. Then\n\n\\- 1'],
  [raw`\textbf{정사각형(square)}을 \ss{} \textasciitilde`, raw`**정사각형(square)**을 ß \~`],
  [
    '\\begin{Verbatim}[frame=single]\n50% {\n\\end{Verbatim}\\begin{lstlisting}[a]\nb\n\\end{lstlisting}',
    '```\n50% {\n```\n\n```\nb\n```',
  ],
])('%j becomes Markdown', ([latex, markdown]) => {
  expect(convert(latex)).toMatchObject({ markdown: `${markdown}\n`, unknown: [] });
});

test('the title is taken out, and what is unknown is named', () => {
  expect(convert(raw`\problemname{A \& B}\begin{Input}\shout{Hi}\end{Input}`, 'ko')).toEqual({
    title: 'A & B',
    markdown: '## 입력\n\nHi\n',
    unknown: ['\\shout'],
    missingImages: [],
  });
});

test('any text converts, and keeps its first word', () => {
  const unit = fc.constantFrom(
    ...'{}$\\& \n[]',
    ...raw`\bf \item \\ \texttt \" \begin{itemize} \begin{tabular} \end{x} \def\a{\a\a} \a`.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (latex) => {
      expect(convert(`first ${latex}`).markdown).toMatch(/^first[^\0]*$/);
    }),
    { numRuns: 1000 },
  );
});

test('what is nested too deeply, or defined wrongly, is given up', () => {
  expect(convert(raw`\newcommand{\a}{#1}\a`)).toBeNull();
  expect(convert(`${'{\\bf '.repeat(20_000)}deep`)).toBeNull();
});
