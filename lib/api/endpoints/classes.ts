import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const CLASSES = {
  createClass: {
    method: 'POST',
    path: '/classes',
    access: 'administer',
    summary: 'Create a class, with no members',
    body: schemas.className,
    status: 201,
    reply: schemas.classroom,
  },
  listClasses: {
    method: 'GET',
    path: '/classes',
    access: 'user',
    summary: 'List my classes, or all of them for an admin. Archived ones come last',
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.classroom),
  },
  readClass: {
    method: 'GET',
    path: '/classes/{id}',
    access: 'attendClass',
    summary: 'Read a class',
    reply: schemas.classroom,
  },
  saveMember: {
    method: 'PUT',
    path: '/classes/{id}/members/{username}',
    access: 'teachClass',
    summary: 'Add an account to a class, or change its role there',
    body: schemas.memberEdit,
    reply: schemas.member,
  },
} as const satisfies Endpoints;
