import { type BirpcReturn, createBirpc } from 'birpc';
import { decode, encode, type Packet } from './encoding';

/** One end of a webview's message pipe. */
export interface Port {
  post(packet: Packet): unknown;
  listen(receive: (packet: Packet) => void): unknown;
}

/** An interface as its provider may write it: any method can be async, and one that gives nothing may give anything. */
export type Served<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => undefined extends Result ? unknown : Result | PromiseLike<Result>
    : never;
};

export type Channel<Remote extends object> = BirpcReturn<Remote, object>;

/**
 * Serves `local` to the other end, and returns that end's methods. A call never times out, since a search may
 * run for hours; one that throws rejects with the error's name and message.
 */
export function openChannel<Remote extends object, Local extends object = object>(
  local: Served<Local>,
  port: Port,
): Channel<Remote> {
  return createBirpc<Remote, object>(local, {
    post: (packet) => port.post(packet),
    on: (receive) => void port.listen(receive),
    serialize: encode,
    deserialize: decode,
    timeout: -1,
  });
}
