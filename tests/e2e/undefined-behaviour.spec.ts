import { expect, test } from './support/fixtures';

const source = `void rotate(int **matrix, int size, int *columns) {
  int copy[size][size];
  for (int i = 0; i < size; i++)
    for (int j = 0; j < size; j++) copy[j][size - 1 - i] = matrix[i][j];
  for (int i = 0; i < size; i++) {
    int *row = matrix[i];
    for (int j = 0; j < size; j++) row[j + 1] = copy[i][j];
  }
}
`;

test('a C index out of range is named, and its line is marked', async ({ workspace, signIn }) => {
  await signIn();
  await workspace.open('rotate-image');
  await workspace.paste({ language: 'c', source });
  await workspace.submit('Wrong answer');
  await expect(workspace.counterexample).toContainText(
    /Line 7: This uses index (\d) of an array of \1/,
  );
  await workspace.expectMarks('error', [7]);
});
