// Reads a recipe's line, and prints the input that the generator's function of that name makes.
'use strict';
const { inputText } = require('../sampler/input-text.cjs');
const { chanceOf } = require('./chance.cjs');

/**
 * @param {import('../../contract/recipes').Recipes} recipes
 * @param {boolean} onStdin
 */
module.exports = function followRecipe(recipes, onStdin) {
  const words = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/);
  const [name, ...numbers] = words;
  if (!Object.hasOwn(recipes, name))
    throw new Error(`There is no recipe ${name}, only ${Object.keys(recipes).join(', ')}`);
  const notNumber = numbers.find((word) => Number.isNaN(Number(word)));
  if (notNumber) throw new Error(`A recipe takes numbers, and ${notNumber} is none`);
  const seed = [...words.join(' ')].reduce((sum, at) => (sum * 31 + at.charCodeAt(0)) | 0, 0);
  process.stdout.write(inputText(recipes[name](chanceOf(seed), ...numbers.map(Number)), onStdin));
};
