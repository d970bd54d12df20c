/** A timer with at most one pending callback. Scheduling another replaces it. */
export class Timer {
  private handle: NodeJS.Timeout | undefined;

  /**
   * `onFired` runs after each callback that was deferred, but not after one that ran synchronously.
   */
  constructor(private readonly onFired?: () => void) {}

  get isPending(): boolean {
    return this.handle !== undefined;
  }

  /** Runs `callback` synchronously if `delayMs` is zero or less, and never if it is `Infinity`. */
  schedule(delayMs: number, callback: () => void): void {
    this.cancel();
    if (delayMs <= 0) return callback();
    if (delayMs === Infinity) return;
    this.handle = setTimeout(() => {
      this.handle = undefined;
      callback();
      this.onFired?.();
    }, delayMs);
  }

  cancel(): void {
    clearTimeout(this.handle);
    this.handle = undefined;
  }
}
