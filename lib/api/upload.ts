// Multipart forms with a file, which goes to the disk as it arrives.
import type { FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { MAX_UPLOAD_MB } from '../base/limits';
import { isRefusal, Refusal } from '../base/refusal';
import type { Services } from '../services';
import { type StoredUpload, storeUpload, withScratchFile } from '../uploads/stored-upload';
import { MB, type Upload } from '../uploads/upload';

/** For the form's boundaries and other fields. */
const FORM_BYTES = 64 * 1024;

type Fields = Partial<Record<string, string>>;

const tooLarge = () => new Refusal(413, 'uploadTooLarge', { params: { limitMb: MAX_UPLOAD_MB } });

async function* bodyOf({ body, headers }: Request): AsyncGenerator<Uint8Array> {
  const limit = MAX_UPLOAD_MB * MB + FORM_BYTES;
  if (Number(headers.get('content-length')) > limit) throw tooLarge();
  let size = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    yield chunk;
  }
}

async function save(file: Readable, handle: FileHandle, name: string): Promise<Upload> {
  let size = 0;
  for await (const chunk of file as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_UPLOAD_MB * MB) throw tooLarge();
    await handle.appendFile(chunk);
  }
  const shown = name.replace(/\p{Cc}/gu, '').slice(-200);
  return { name: shown.toWellFormed().normalize() || 'file', size, handle };
}

async function receive(request: Request, handle: FileHandle): Promise<[Upload, Fields]> {
  const fields: Fields = {};
  const failed = new AbortController();
  let saving: Promise<Upload> | undefined;
  try {
    const form = new Busboy({
      headers: { 'content-type': request.headers.get('content-type') ?? '' },
      limits: { fields: 16, fieldSize: 1024 },
      isPartAFile: (field, _type, fileName) => field === 'file' || fileName !== undefined,
    });
    form.on('field', (field, value) => (fields[field] = value));
    form.on('file', (field, file, name: string | undefined) => {
      file.on('error', (error) => form.destroy(error));
      if (field !== 'file') return file.resume();
      if (saving) return failed.abort(new Refusal(422, 'oneFileOnly'));
      saving = save(file, handle, name ?? '');
      saving.catch((error: unknown) => {
        if (!form.destroyed) failed.abort(error);
      });
    });
    await pipeline(bodyOf(request), form, { signal: failed.signal });
  } catch (error) {
    failed.signal.throwIfAborted();
    throw isRefusal(error) ? error : new Refusal(400, 'unreadableForm');
  }
  if (!saving) throw new Refusal(422, 'noFile');
  return [await saving, fields];
}

/** Stores the form's `file`, and gives its other fields too, once the whole body is read. */
export function receiveForm({
  services,
  request,
}: {
  services: Services;
  request: Request;
}): Promise<{ file: StoredUpload; fields: Fields }> {
  return withScratchFile(services, async (handle) => {
    const [upload, fields] = await receive(request, handle);
    return { file: await storeUpload(services, upload, request.signal), fields };
  });
}
