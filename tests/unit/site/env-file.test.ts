import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEnvFile } from '@/bin/env-file';
import { SETTING_NAMES } from '@/lib/base/settings';

test.each([' ', '\t', '\u00a0', '  # a comment', '#PORT=1'])('%j hides no setting', (line) => {
  for (const end of ['\n', '\r\n', '\r']) {
    expect(parseEnvFile(['PORT=4999', line, 'NEMO_DATA_DIR=/srv/x'].join(end))).toEqual({
      PORT: '4999',
      NEMO_DATA_DIR: '/srv/x',
    });
  }
});

test.each([
  ['longpassword#2024', 'longpassword#2024'],
  ['#2024password', '#2024password'],
  ['"C:\\nemo\\data"', 'C:\\nemo\\data'],
  ['"C:\\nemo\\"', 'C:\\nemo\\'],
  ['C:\\nemo\\data', 'C:\\nemo\\data'],
  ['  two words  # a comment', 'two words'],
  [' # a comment', ''],
  ['"a # b" # a "comment"', 'a # b'],
  ["' $HOME '", ' $HOME '],
  ['“/srv/x”', '/srv/x'],
  ["it's=a;b", "it's=a;b"],
])('the value %s is read as %j', (written, value) => {
  expect(parseEnvFile(`export NEMO_DATA_DIR =${written}`)).toEqual({ NEMO_DATA_DIR: value });
});

test.each([
  ['hunter2hunter2', 'is not a setting'],
  ['PORT: 4999', 'is not a setting'],
  ['set PORT=4999', 'is not a setting'],
  ['NEMO_DATADIR=/srv/x', 'names NEMO_DATADIR'],
  ['DATA_DIR=/srv/x', 'names DATA_DIR'],
  ['port=4999', 'names port'],
  ['NEMO_ADMIN_PASSWORD="hunter2hunter2', 'opens a quote'],
])('%s is refused with its line and without its value', (line, fault) => {
  expect(() => parseEnvFile(`\n${line}`)).toThrow(new RegExp(`^Line 2 of .env ${fault}[^2]*$`));
});

test("the example can be switched on whole, beside other programs' variables", () => {
  const example = readFileSync('.env.example', 'utf8').replace(/^#(?=\w)/gm, '');
  expect(Object.keys(parseEnvFile(`${example}\nCOMPOSE_PROJECT_NAME=judge`)).sort()).toEqual(
    [...SETTING_NAMES, 'COMPOSE_PROJECT_NAME'].sort(),
  );
});
