// The encodings that Windows saves in, and which of them some bytes are in. It is safe for the browser.
import { detectAll } from 'jschardet';
import { decodeAs } from './unicode';

export interface Encoding {
  /** As jschardet calls it. */
  name: string;
  /** As the web calls it, if it does. */
  label?: string;
  /** Null if the bytes are not valid in it. */
  decode(this: void, bytes: Uint8Array): string | null;
  /** How much of some words, from 0 to 1, it reads as what people commonly write. */
  commonShare(this: void, words: string): number;
}

// Words whose encoding is not yet known are strings with one character for each byte.
const toBytes = (words: string) => Uint8Array.from(words, (byte) => byte.charCodeAt(0));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `common` matches the two bytes of a character in the standard's first level. */
function doubleByte(name: string, label: string, common: RegExp): Encoding {
  return {
    name,
    label,
    decode: (bytes) => decodeAs(label, bytes),
    commonShare: (words) =>
      mean(
        [...words.matchAll(/[\x80-\xff][^]?/g)].map(({ 0: pair, index }) => {
          const [before, after] = [
            words.slice(Math.max(0, index - 2), index),
            words.charAt(index + 2),
          ];
          const isInLatinWord =
            /[A-Za-z][a-z]/.test(before) || /[a-z]/.test(after) || /[A-Z]{3}/.test(before + after);
          return common.test(pair) ? (isInLatinWord ? 0.7 : 1) : 0;
        }),
      ),
  };
}

const [SMALL, CAPITAL] = ['(?:[à-öø-ýÿœšž]|(?<=[aeiouäöü])ß)', '[À-ÖØ-ÞŒ]'];
/** An accented letter or two among plain ones, in the case of its place, or a sign by itself. */
const COMMON_IN_LATIN = new RegExp(
  [
    `(?<=[A-Za-z])${SMALL}{1,2}(?![A-Z]|\\P{ASCII}\\p{L})`,
    `(?<![\\p{L}])(?:${CAPITAL}|${SMALL}|[ŠŽ](?=[a-z]))${SMALL}?(?=[A-Za-z])`,
    `(?<=[A-Z])${CAPITAL}{1,2}(?![a-z]|\\P{ASCII})`,
    '(?<![^\\s\\d])[àéèóÀÉÈ](?!\\S)',
    '(?<!\\p{L})[“‘„«¿¡]|[”“»](?!\\p{L})|(?<=«)\\xa0|\\xa0(?=»)',
    '(?<!\\P{ASCII})(?:[’–—…\\xa0]|[°£€±×÷·§©®µ²³½ºª](?![A-Za-z]{2}))(?!\\P{ASCII})',
  ].join('|'),
  'gu',
);

function latin(name: string, decode: Encoding['decode']): Encoding {
  const countAccented = (text: string) => text.match(/\P{ASCII}/gu)?.length ?? 0;
  return {
    name,
    decode,
    commonShare(words) {
      const text = decode(toBytes(words)) ?? '';
      return 1 - countAccented(text.replace(COMMON_IN_LATIN, '')) / countAccented(text);
    },
  };
}

// The web's name for CP949 is EUC-KR.
const KOREAN = doubleByte('CP949', 'euc-kr', /[\xa1-\xa8\xb0-\xc8][\xa1-\xfe]/);
const CHINESE = doubleByte('GB18030', 'gb18030', /[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]/);

export const OF_TEXT = [
  KOREAN,
  CHINESE,
  doubleByte('CP932', 'shift_jis', /[\x81-\x83\x88-\x98][^]/),
  { ...latin('Windows-1252', (bytes) => decodeAs('windows-1252', bytes)), label: 'windows-1252' },
];

const UPPER_HALF_OF_CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

/** A Western Windows writes a zip's names as DOS did. CP437 has its letters in the same places. */
export const OF_ZIP_NAMES = [
  ...OF_TEXT,
  latin('cp850', (bytes) =>
    Array.from(bytes, (byte) => UPPER_HALF_OF_CP850[byte - 128] ?? String.fromCharCode(byte)).join(
      '',
    ),
  ),
];

const SAMPLE_BYTES = 2048;
const LEAST_SHARE = 0.5;
/** Readings whose common shares are closer than this are for jschardet to choose from. */
const CLOSE_SHARE = 0.25;
/** How many times likelier than any other a reading must be. */
const MARGIN = 2;
/** In decomposed Hangul: a doubled first consonant, or a last one that no name has. And any Hanja. */
const NOT_SIMPLE =
  /[\u1101\u1104\u1108\u110a\u110d\u11a9\u11aa\u11ac-\u11ae\u11b0-\u11b6\u11b9-\u11bb\u11bd-\u11c2\p{sc=Han}]/u;

/** The first words that are not ASCII. Code and numbers around them would drown them. */
function wordsOf(bytes: Uint8Array): string {
  const isInWord = (byte: number) => byte >= 0x40 || (byte >= 0x30 && byte <= 0x39);
  const words = new Set<string>();
  for (let index = 0, size = 0; index < bytes.length && size < SAMPLE_BYTES; index++) {
    if (bytes[index] < 0x80) continue;
    let start = index;
    while (index - start < 20 && isInWord(bytes[start - 1])) start--;
    while (index - start < SAMPLE_BYTES && isInWord(bytes[index])) index++;
    words.add(String.fromCharCode(...bytes.subarray(start, index)));
    size += index - start;
  }
  return [...words].join(' ');
}

/** All Korean is valid Chinese too. Chinese, read as Korean, has odd syllables with Hanja among them. */
function weightOfKorean(words: string): number {
  const text = KOREAN.decode(toBytes(words)) ?? '';
  if (/[가-힣]\p{sc=Han}/u.test(text)) return 0.1;
  return NOT_SIMPLE.test(text.normalize('NFD')) ? 1 : 4;
}

function likeliest(rivals: Encoding[], words: string): Encoding | null {
  // Chinese has no spaces, so they would speak for Korean. A rare syllable would rule Korean out.
  const pairs = words.match(/[\x80-\xff][^]/g)?.filter((pair) => /[\xa1-\xfe]{2}/.test(pair)) ?? [];
  const isKoreanOrChinese = rivals.every((rival) => rival === KOREAN || rival === CHINESE);
  const guesses = detectAll(toBytes(isKoreanOrChinese ? pairs.join('') : ` ${words} `), {
    minimumThreshold: 0,
    detectEncodings: OF_ZIP_NAMES.map(({ name }) => name),
  });
  const scoreOf = (rival: Encoding) =>
    (guesses.find(({ encoding }) => encoding === rival.name)?.confidence ?? 0) *
    (rival === KOREAN ? weightOfKorean(words) : 1);
  const [first, second] = rivals.toSorted((one, other) => scoreOf(other) - scoreOf(one));
  // One character is no evidence against Korean.
  if (first === CHINESE && pairs.length === 1) return null;
  return scoreOf(first) > MARGIN * scoreOf(second) ? first : null;
}

/**
 * Of bytes that are not UTF-8, or null where it cannot be told. jschardet alone takes one short
 * name in five for another language's, so it chooses only among readings that people could have written.
 */
export function detectEncoding(bytes: Uint8Array, among = OF_TEXT): Encoding | null {
  const words = wordsOf(bytes);
  const readings = among
    .map((encoding) => ({ encoding, share: encoding.commonShare(words) }))
    .filter(({ encoding, share }) => share >= LEAST_SHARE && encoding.decode(bytes) !== null);
  const best = Math.max(...readings.map(({ share }) => share));
  const rivals = readings
    .filter(({ share }) => best - share < CLOSE_SHARE)
    .map(({ encoding }) => encoding);
  return rivals.length > 1 ? likeliest(rivals, words) : (rivals.at(0) ?? null);
}
