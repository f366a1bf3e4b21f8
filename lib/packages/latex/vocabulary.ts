// The commands that ordinary statements use, by what becomes of them.

function table<Value>(entries: Record<string, Value>): Map<string, Value> {
  return new Map(Object.entries(entries));
}

function each<Value>(names: string, value: Value): Record<string, Value> {
  return Object.fromEntries(names.split(' ').map((name) => [name, value]));
}

export const SYMBOLS = table({
  ...each('ldots dots textellipsis', '…'),
  ...each(', ; : \n quad qquad hfill xspace', ' '),
  ...{ ' ': ' ', LaTeX: 'LaTeX', TeX: 'TeX', textbackslash: '\\', textasciitilde: '~' },
  ...{ textasciicircum: '^', textunderscore: '_', textbar: '|', textless: '<', textgreater: '>' },
  ...{ textquotedbl: '"', textquotesingle: "'", textendash: '–', textemdash: '—', textdegree: '°' },
  ...{ copyright: '©', pounds: '£', euro: '€', S: '§', ss: 'ß', i: 'i', l: 'ł', L: 'Ł' },
  ...{ aa: 'å', AA: 'Å', ae: 'æ', AE: 'Æ', o: 'ø', O: 'Ø', oe: 'œ', OE: 'Œ' },
  ...Object.fromEntries([...'#$%&_{}'].map((character) => [character, character])),
});

/** Each with its combining mark. */
export const ACCENTS = table({
  ...{ '`': '\u0300', "'": '\u0301', '^': '\u0302', '~': '\u0303', '=': '\u0304', u: '\u0306' },
  ...{
    '.': '\u0307',
    '"': '\u0308',
    r: '\u030a',
    H: '\u030b',
    v: '\u030c',
    c: '\u0327',
    k: '\u0328',
  },
});

export type Style = 'bold' | 'italic' | 'code' | 'struck' | 'plain';

/** They style their last argument. The number says how many come before it. */
export const STYLES = table<[Style, number]>({
  ...each<[Style, number]>('textbf paragraph', ['bold', 0]),
  ...each<[Style, number]>('emph textit textsl underline', ['italic', 0]),
  ...each<[Style, number]>('texttt t', ['code', 0]),
  ...each<[Style, number]>('textsc textrm textsf textnormal text mbox fbox centerline', [
    'plain',
    0,
  ]),
  ...each<[Style, number]>('textcolor scalebox parbox raisebox', ['plain', 1]),
  ...each<[Style, number]>('multirow multicolumn resizebox', ['plain', 2]),
  sout: ['struck', 0],
});

/** They style the rest of their group. */
export const SWITCHES = table<Style>({
  ...each<Style>('bf bfseries', 'bold'),
  ...each<Style>('it em itshape sl', 'italic'),
  ...each<Style>('tt ttfamily', 'code'),
});

/** They only place things on paper. Each has its number of arguments. */
export const LAYOUT = table({
  ...each(
    'noindent indent centering raggedright raggedleft nextsample remainingsamples - / @ !',
    0,
  ),
  ...each('tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm sc', 0),
  ...each('hline toprule midrule bottomrule maketitle protect relax sloppy vfill nopagebreak', 0),
  ...each('vspace hspace label cline color usepackage documentclass pagestyle phantom', 1),
  ...each('setlength addtolength setcounter', 2),
});

export const PARAGRAPH_BREAKS = /^(?:par|(?:small|med|big)skip|(?:new|clear)page|pagebreak)$/;

/** Environments that only arrange what they hold. Each has its number of arguments. */
export const CONTAINERS = table({
  ...each('document center flushleft flushright figure figure* table samepage small', 0),
  ...each('minipage subfigure multicols', 1),
  ...each('wrapfigure wraptable', 2),
});

export const TABLES = table({ tabular: 1, longtable: 1, 'tabular*': 2, tabularx: 2 });
