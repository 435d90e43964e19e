import { batch, signal } from '@preact/signals';
import type { Answer, Input, Question } from '../../report/questions';
import { host, progressListeners, reading } from './host';

export interface Outcome<Q extends Question> {
  /** The answer, or the part of it known so far. */
  value?: Answer<Q>;
  error?: string;
  /** The error is a refusal of the input, so trying again cannot help. */
  refused?: boolean;
  done: boolean;
  /** By the user. */
  stopped?: boolean;
}

let lastTicket = 0;
/** A question waits for its abandoned forerunner to end, so that dragging a slider cannot build up a queue. */
const windingDown = new Map<Question, Promise<unknown>>();

/** One question about one revision. It runs while any part of the page is watching, and then keeps its answer. */
export class Run<Q extends Question> {
  readonly outcome = signal<Outcome<Q>>({ done: false });
  watchers = 0;
  private call?: { ticket: number; ended: Promise<void> };

  constructor(
    readonly question: Q,
    readonly input: Input<Q>,
    private readonly onAnswer?: (answer: Answer<Q>) => void,
  ) {}

  watch() {
    this.watchers++;
    void this.start();
    return () => {
      this.watchers--;
      // A part that replaces this one in the same render may want the same answer.
      queueMicrotask(() => this.watchers === 0 && this.abandon());
    };
  }

  stop = () => {
    const outcome = this.outcome.peek();
    if (outcome.done) return;
    this.outcome.value = { ...outcome, stopped: true, done: !this.call };
    if (this.call) void host.stop(this.call.ticket);
  };

  restart = () => {
    this.abandon();
    this.outcome.value = { done: false };
    void this.start();
  };

  private abandon() {
    if (!this.call) return;
    void host.stop(this.call.ticket);
    windingDown.set(this.question, this.call.ended);
    this.call = undefined;
    this.outcome.value = { done: false };
  }

  private async start() {
    await Promise.resolve();
    await windingDown.get(this.question);
    if (this.watchers === 0 || this.call || this.outcome.peek().done) return;
    const ticket = ++lastTicket;
    this.call = { ticket, ended: this.ask(ticket) };
  }

  private async ask(ticket: number) {
    const update = (change: Partial<Outcome<Q>>) => {
      if (this.call?.ticket !== ticket) return;
      if (change.done) this.call = undefined;
      this.outcome.value = { ...this.outcome.peek(), ...change };
    };
    progressListeners.set(ticket, (partial) => update({ value: partial as Answer<Q> }));
    try {
      const value = (await host.ask(ticket, this.question, this.input)) as Answer<Q>;
      batch(() => {
        if (this.call?.ticket === ticket) this.onAnswer?.(value);
        update({ value, done: true });
      });
    } catch (error) {
      const { name, message } = error as Error;
      if (name === 'AbortError') update({ done: true, stopped: true });
      else update({ value: undefined, error: message, refused: name === 'InputError', done: true });
    } finally {
      progressListeners.delete(ticket);
      if (this.question === 'report') reading.value = 1;
    }
  }
}
