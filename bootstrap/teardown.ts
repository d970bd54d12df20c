/** Runs cleanup steps in reverse order of registration, also after a partial start-up. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];
  private readonly abortController = new AbortController();
  private running?: Promise<void>;
  /** Aborted before the first step runs. */
  readonly signal = this.abortController.signal;

  add(step: () => unknown): void {
    this.steps.unshift(step);
  }

  run(): Promise<void> {
    return (this.running ??= this.runSteps());
  }

  private async runSteps(): Promise<void> {
    this.abortController.abort();
    const failures: unknown[] = [];
    for (const step of this.steps) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
