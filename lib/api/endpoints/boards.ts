import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const BOARDS = {
  leaderboard: {
    method: 'GET',
    path: '/leaderboard',
    access: 'anyone',
    summary: 'Read the leaderboard',
    query: schemas.leaderboardQuery,
    reply: schemas.leaderboard,
  },
  watchLeaderboard: {
    method: 'GET',
    path: '/leaderboard/events',
    access: 'anyone',
    summary: 'A page of the leaderboard now, and whenever it changes',
    query: schemas.leaderboardQuery,
    events: schemas.leaderboard,
  },
  downloadLeaderboard: {
    method: 'GET',
    path: '/leaderboard/csv',
    access: 'anyone',
    summary: 'The whole leaderboard as CSV',
    query: schemas.leaderboardChoice,
    download: 'text/csv',
  },
  readSpeedBoard: {
    method: 'GET',
    path: '/problems/{slug}/board',
    access: 'anyone',
    summary: "Rank each person's best solution in one language by time, memory or length",
    query: schemas.speedQuery,
    reply: schemas.speedBoard,
  },
  watchSpeedBoard: {
    method: 'GET',
    path: '/problems/{slug}/board/events',
    access: 'anyone',
    summary: "A page of a problem's board now, and whenever it changes",
    query: schemas.speedQuery,
    events: schemas.speedBoard,
  },
  downloadSpeedBoard: {
    method: 'GET',
    path: '/problems/{slug}/board/csv',
    access: 'anyone',
    summary: "A problem's whole board as CSV",
    query: schemas.speedChoice,
    download: 'text/csv',
  },
  readPlacing: {
    method: 'GET',
    path: '/submissions/{id}/placing',
    access: 'user',
    summary: "Where an accepted submission lies among others' best",
    reply: schemas.placing,
  },
} as const satisfies Endpoints;
