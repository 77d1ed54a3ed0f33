/** The common shapes of what a call does. */
import type { z } from 'zod';
import type { CallName, Done, Download, Input, Reply, Upload } from '#shared/api/calls';
import { type Notice, refuse } from '#shared/notice';
import { checked } from '../exchange/json';
import type { Document } from './documents';
import { FileReply } from './file-reply';
import { inFile } from './inputs';
import type { Office } from './office';
import type { Sitting } from './sitting';

export type Handler<K extends CallName> = (office: Office, input: Input<K>) => Reply<K> | Promise<Reply<K>>;

export type Handlers<Calls> = { [K in keyof Calls & CallName]: Handler<K> };

/** A call's request, checked and with its defaults filled in. */
export function inputOf(name: string, schema: z.ZodType, request: unknown): unknown {
  const parsed = checked(schema, request);
  if (!parsed.success) refuse('bad-request', { field: parsed.error.issues[0]!.path.join('.') || name });
  return parsed.data;
}

export function bytesOf({ base64 }: Upload): Uint8Array {
  return Buffer.from(base64, 'base64');
}

export function download(document: Document): Download {
  return new FileReply(document);
}

export function viewing<I, R>(view: (sitting: Sitting, input: I) => R): (office: Office, input: I) => R {
  return (office, input) => view(office.sitting, input);
}

export function acting<I>(
  action: (sitting: Sitting, input: I) => Notice | Notice[],
): (office: Office, input: I) => Done {
  return (office, input) => office.act((sitting) => action(sitting, input));
}

export function quietly<I>(command: (office: Office, input: I) => void): (office: Office, input: I) => Done {
  return (office, input) => {
    command(office, input);
    return { said: [] };
  };
}

/** Prepares an action at length, then takes it, provided that the same event is still open. */
export async function actAfter<T>(
  office: Office,
  prepare: () => Promise<T>,
  action: (sitting: Sitting, prepared: T) => Notice,
): Promise<Done> {
  const began = office.sitting;
  const prepared = await prepare();
  return office.act((sitting) => (sitting === began ? action(sitting, prepared) : refuse('out-of-date')));
}

export function importing<I extends { file: Upload }, T>(
  read: (bytes: Uint8Array, input: I) => Promise<T>,
  action: (sitting: Sitting, content: T, input: I) => Notice,
): (office: Office, input: I) => Promise<Done> {
  return (office, input) =>
    inFile(input.file.name, () =>
      actAfter(
        office,
        () => read(bytesOf(input.file), input),
        (sitting, content) => action(sitting, content, input),
      ),
    );
}
