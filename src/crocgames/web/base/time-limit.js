/**
 * Rejects if a promise has not settled in time. Whatever it stands for is not stopped.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} ms
 * @returns {Promise<T>}
 */
export function withTimeLimit(promise, ms) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("No answer came in time.")), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
