import type { MessageKey } from './messages/catalog';

export type Params = Record<string, string | number>;

/** Where in the user's input a notice applies. */
export interface Whereabouts {
  file?: string;
  line?: number;
  move?: number;
  table?: number;
}

/** Something to tell a person, in no language yet. */
export interface Notice {
  code: MessageKey;
  params?: Params;
  at?: Whereabouts;
}

export type Result<T> = { ok: true; value: T } | { ok: false; fault: Notice };

export function notice(code: MessageKey, params?: Params): Notice {
  return params ? { code, params } : { code };
}

export function located(what: Notice, at: Whereabouts): Notice {
  return { ...what, at: { ...at, ...what.at } };
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fault(code: MessageKey, params?: Params): { ok: false; fault: Notice } {
  return { ok: false, fault: notice(code, params) };
}

/**
 * Input that we decline, as opposed to a fault of ours. Throwing it rolls back the action under way.
 * A `confirmable` one is a question: the same request goes through when sent again with `confirm`.
 */
export class Refused extends Error {
  constructor(
    readonly notices: Notice[],
    readonly confirmable = false,
  ) {
    super(notices.map((each) => each.code).join(', '));
    this.name = 'Refused';
  }
}

export function refuse(code: MessageKey, params?: Params, at?: Whereabouts): never {
  const what = notice(code, params);
  throw new Refused([at ? located(what, at) : what]);
}

/** What `work` gives, or else what `otherwise` makes of its refusal. A fault of ours is thrown on. */
export function unlessRefused<T, U = T>(work: () => T, otherwise: (refusal: Refused) => U): T | U {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return otherwise(error);
    throw error;
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused([result.fault]);
  return result.value;
}
