/** Rejects when any of the workers fails to start. Race a call against it, since Comlink's would never settle. */
export function failureOf(...workers: Worker[]): Promise<never> {
  const failure = new Promise<never>((_, reject) => {
    for (const worker of workers)
      worker.addEventListener('error', () => reject(new Error('its worker did not start; reload the page')));
  });
  // It may fail while no call is waiting.
  failure.catch(() => undefined);
  return failure;
}
