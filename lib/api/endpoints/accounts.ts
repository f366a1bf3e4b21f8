import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const ACCOUNTS = {
  createAccount: {
    method: 'POST',
    path: '/accounts',
    access: 'anyone',
    summary: 'Create an account and a token for it',
    body: schemas.newAccount,
    status: 201,
    reply: schemas.token,
  },
  createToken: {
    method: 'POST',
    path: '/tokens',
    access: 'anyone',
    summary: 'Create a token',
    body: schemas.credentials,
    status: 201,
    reply: schemas.token,
  },
  signUp: {
    method: 'POST',
    path: '/session/new-account',
    access: 'anyone',
    summary: 'Create an account and sign a browser in',
    body: schemas.newBrowserAccount,
    status: 204,
  },
  setUp: {
    method: 'POST',
    path: '/session/first-admin',
    access: 'anyone',
    summary: 'Use the set-up link, and sign a browser in',
    body: schemas.setup,
    status: 204,
  },
  signIn: {
    method: 'POST',
    path: '/session',
    access: 'anyone',
    summary: 'Sign a browser in',
    body: schemas.browserCredentials,
    status: 204,
  },
  signOut: {
    method: 'DELETE',
    path: '/session',
    access: 'anyone',
    summary: 'Sign a browser out',
    status: 204,
  },
} as const satisfies Endpoints;
