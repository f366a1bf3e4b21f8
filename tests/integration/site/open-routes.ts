// The routes that are not for admins only. Opening another takes a line here as well.

export const ANYONE = [
  'createAccount',
  'createToken',
  'health',
  'leaderboard',
  'listProblems',
  'openApi',
  'readImage',
  'readProblem',
  'setUp',
  'signIn',
  'signOut',
  'signUp',
  'traceSample',
  'watchLeaderboard',
];

export const USER = [
  'listDrafts',
  'listSubmissions',
  'openEditorial',
  'readCounterexample',
  'readEditorial',
  'readRunInputs',
  'readSource',
  'readSubmission',
  'readTiming',
  'run',
  'saveDraft',
  'saveRunInputs',
  'stressTest',
  'submit',
  'trace',
  'watchSubmission',
];
